/** PDFium, which is Chrome's PDF engine, as WebAssembly. Its functions are C's, and give their results in its memory. */
/// <reference types="emscripten" />
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { init, type WrappedPdfiumModule } from "@embedpdf/pdfium";

const SCRATCH_BYTES = 4096;

export class Pdfium {
  readonly api: WrappedPdfiumModule;
  /** Where a function may put a small result. */
  readonly scratch: number;

  private constructor(api: WrappedPdfiumModule) {
    this.api = api;
    this.scratch = api.pdfium.wasmExports.malloc(SCRATCH_BYTES);
    api.PDFiumExt_Init();
  }

  /** Each document gets an engine of its own. So its memory is freed as a whole, and a crash harms no other. */
  static async start(): Promise<Pdfium> {
    const wasm = await readFile(createRequire(import.meta.url).resolve("@embedpdf/pdfium/pdfium.wasm"));
    return new Pdfium(await init({ wasmBinary: wasm.buffer as ArrayBuffer }));
  }

  /** Copies bytes into the engine's memory, and gives their address. */
  put(bytes: Uint8Array): number {
    const address = this.api.pdfium.wasmExports.malloc(bytes.length);
    this.api.pdfium.HEAPU8.set(bytes, address);
    return address;
  }

  /** A number of the result in `scratch`. */
  float(index: number): number {
    return this.api.pdfium.HEAPF32[this.scratch / 4 + index] ?? 0;
  }

  double(index: number): number {
    return this.api.pdfium.HEAPF64[this.scratch / 8 + index] ?? 0;
  }

  /** The text that `write` puts in a buffer. It returns the bytes that it needs, and writes nothing if they do not fit. */
  text(write: (buffer: number, size: number) => number, encoding: "utf16le" | "latin1" = "utf16le"): string {
    const length = write(this.scratch, SCRATCH_BYTES);
    const bytes = this.api.pdfium.HEAPU8.subarray(this.scratch, this.scratch + length);
    return length > SCRATCH_BYTES ? "" : Buffer.from(bytes).toString(encoding).replace(/\0$/, "");
  }
}
