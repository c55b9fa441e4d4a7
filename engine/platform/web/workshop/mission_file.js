// Missions as files: reading one that the user gives, and downloading one.
import { download } from "../downloads.js";

/** The sandbox refuses a longer script. */
export const MAX_MISSION_BYTES = 1 << 20;

/** Drops a byte order mark, and makes every line end in "\n". Throws unless it is UTF-8. */
export function decodeText(bytes) {
  return new TextDecoder("utf-8", { fatal: true }).decode(bytes).replace(/\r\n?/g, "\n");
}

/** Returns `{ name, text }`, or throws an error for the user to read. */
export async function readMissionFile(file) {
  if (!/\.lua(\.txt)?$/i.test(file.name)) {
    throw new Error(`${file.name} is not a mission. The workshop opens .lua files.`);
  }
  if (file.size > MAX_MISSION_BYTES) {
    throw new Error(`${file.name} is over 1 MB, which is the limit for a mission.`);
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} could not be read.`);
  });
  try {
    return { name: file.name, text: decodeText(bytes) };
  } catch {
    throw new Error(`${file.name} is not UTF-8 text. Save it as UTF-8, and open it again.`);
  }
}

export const downloadMission = ({ name, text }) => download(`${name}.lua`, text);
