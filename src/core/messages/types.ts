import type english from "./en.json";

/** Every language's file has the shape of the English one. */
export type Catalogue = typeof english;

/** What a page needs in order to register its tools. */
export type Descriptions = Catalogue["descriptions"];

/** What only a call needs. */
export type ErrorMessages = Catalogue["errors"];
export type ErrorMessage = keyof ErrorMessages;

export type MessageValues = Record<string, string | number | undefined>;
