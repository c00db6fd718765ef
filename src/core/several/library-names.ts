/**
 * Widely used libraries and frameworks whose names mean nothing else in a question about code. Other docs mention
 * them in passing, so a site's own words cannot tell that one of them is missing, or that its name is no ordinary word.
 * Each is in small letters, without its marks. Languages and runtimes are not here, as any library's docs may cover
 * their use with those.
 */
export const LIBRARY_NAMES = new Set(
  `adonisjs ajv alpinejs angular antd apollo arktype astro autoprefixer ava axios babel bcrypt bcryptjs betterauth
  biome bluebird bodyparser browserify bullmq bunyan cac chai chakra chalk chartjs cheerio chokidar classnames clsx
  codemirror commander consola cookieparser crossenv cypress d3 datefns dayjs discordjs django dompurify dotenv drizzle
  drizzleorm echarts ejs electron eleventy elysia enquirer enzyme esbuild eslint execa expo express fastapi
  fastglob fastify firebase flask formik framermotion fsextra gatsby globby gsap gulp hapi highlightjs hono htmx husky
  i18next immer inquirer ioredis jasmine jest jimp joi jose jotai jquery jsdom jsonwebtoken jspdf jsyaml jszip kafkajs
  katex knex koa ky kysely langchain laravel leaflet lerna lintstaged lodash log4js lowdb luxon mantine markdownit
  matplotlib meow mikroorm minimatch minimist mobx mocha momentjs mongoose morgan msw mui multer mysql2
  nanoid nestjs nextauth nextjs nock nodecron nodefetch nodemailer nodemon numpy nunjucks nuxt oclif ora pandas
  papaparse passportjs pdfkit pg picocolors pinia pino pixijs playwright plimit pm2 postcss pqueue preact prettier prisma
  prosemirror pug puppeteer pydantic pytest pytorch qs quasar qwik radix ramda react reactdom reacthookform reactnative
  reactquery reactredux reactrouter recharts redux rehype remix restify rimraf rollup rspack rxjs sequelize shadcn sharp
  shelljs shiki sinon socketio solidjs sqlalchemy storybook strapi styledcomponents stylelint supabase superagent
  superstruct supertest svelte sveltekit swc swr tailwind tailwindcss tanstack tauri tensorflow testinglibrary threejs
  tiptap trpc tsnode tsup typebox typeorm undici urql valibot valtio vite vitepress vitest vue vuejs vuerouter
  vuetify vuex webdriverio webpack winston ws xml2js xstate yargs yup zod zustand zx`.split(/\s+/),
);
