/** Who owns a file, and who may read it. */
import { fchmodSync, fchownSync, fstatSync } from "node:fs";

export interface Access {
  uid: number;
  gid: number;
  /** Absent if the file keeps the mode that it was made with. */
  mode?: number;
}

/** Gives an open file this owner, group and mode. Only root may give a file away, so others set what they can. */
export function setAccess(fd: number, { uid, gid, mode }: Access): void {
  const made = fstatSync(fd);
  const hasOwner = made.uid === uid && made.gid === gid;
  if (!hasOwner && !isAllowed(() => fchownSync(fd, uid, gid))) isAllowed(() => fchownSync(fd, made.uid, gid));
  if (mode !== undefined && made.mode !== mode) isAllowed(() => fchmodSync(fd, mode));
}

/** Makes a change that the system may refuse to this user, or that the file system may not have at all. */
export function isAllowed(change: () => void): boolean {
  try {
    change();
    return true;
  } catch (error) {
    if (/^(?:EPERM|EINVAL|ENOSYS|ENOTSUP)$/.test((error as NodeJS.ErrnoException).code ?? "")) return false;
    throw error;
  }
}
