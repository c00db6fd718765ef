import { SitehandError } from "../../../core/failure.ts";

/** Says why a write failed, and what to do about it. */
export function writeError(target: string, error: unknown): SitehandError {
  const { code = "", message, syscall } = error as NodeJS.ErrnoException;
  const advice = isOutOfRoom(error)
    ? "there is no room for it; free some space"
    : code === "EBUSY" || (code === "EPERM" && syscall === "rename")
      ? "another program keeps it open, or it is protected; close that program or make the file writable"
      : /^(?:EACCES|EPERM|EROFS)$/.test(code)
        ? "it or its folder is read-only; make it writable"
        : `${message}; mend that`;
  return new SitehandError(`Could not write ${target}: ${advice} and run sitehand again.`, { cause: error });
}

export function isOutOfRoom(error: unknown): boolean {
  return /^(?:ENOSPC|EDQUOT|EFBIG)$/.test((error as NodeJS.ErrnoException | undefined)?.code ?? "");
}
