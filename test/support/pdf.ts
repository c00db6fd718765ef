/** Writes small PDFs. */

/**
 * Each page is a list of lines, `[x, y, text, { size, isCode }]`, or "picture". A bookmark is `[title, page, y]`.
 * The text "_" is drawn as a rule, as TeX does. With `isEncrypted`, the file asks for a password.
 */
export function pdfOf(pages, { outline = [], title = "", isEncrypted = false } = {}) {
  const objects = [];
  const add = (text) => `${objects.push(text)} 0 R`;
  const [catalog, tree, root] = [add(""), add(""), add("")];
  const fonts = ["Helvetica", "Courier"].map((name) =>
    add(`<</Type/Font/Subtype/Type1/BaseFont/${name}/Encoding/WinAnsiEncoding>>`),
  );
  const string = (text) => `(${text.replace(/[()\\]/g, "\\$&").replaceAll("•", "\\225")})`;
  const draw = ([x, y, text, { size = 10, isCode = false } = {}]) =>
    text === "_"
      ? `${x} ${y} 3.5 0.4 re f`
      : `BT /F${Number(isCode)} ${size} Tf ${x} ${y} Td ${string(text)} Tj ET`;
  const kids = pages.map((lines) => {
    const stream = lines === "picture" ? "BI /W 1 /H 1 /CS /G /BPC 8 ID x EI" : lines.map(draw).join("\n");
    const content = add(`<</Length ${stream.length}>>\nstream\n${stream}\nendstream`);
    const resources = `<</Font<</F0 ${fonts[0]}/F1 ${fonts[1]}>>>>`;
    return add(
      `<</Type/Page/Parent ${tree}/MediaBox[0 0 600 800]/Resources${resources}/Contents ${content}>>`,
    );
  });
  const marks = outline.map(([text, page, y], index) => {
    const next = index + 1 < outline.length ? `/Next ${objects.length + 2} 0 R` : "";
    return add(`<</Title${string(text)}/Parent ${root}${next}/Dest[${kids[page - 1]}/XYZ 0 ${y} 0]>>`);
  });
  objects[0] = `<</Type/Catalog/Pages ${tree}/Outlines ${root}>>`;
  objects[1] = `<</Type/Pages/Count ${kids.length}/Kids[${kids.join(" ")}]>>`;
  objects[2] = `<<${marks.length > 0 ? `/First ${marks[0]}/Last ${marks.at(-1)}` : ""}>>`;
  const info = add(`<</Title${string(title)}>>`);
  const key = `<${"ab".repeat(32)}>`;
  const lock = isEncrypted
    ? `/Encrypt ${add(`<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>`)}/ID[${key}${key}]`
    : "";

  let file = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<</Size ${objects.length + 1}/Root ${catalog}/Info ${info}${lock}>>`;
  return Buffer.from(`${file}${table}${trailer}\nstartxref\n${file.length}\n%%EOF\n`, "latin1");
}
