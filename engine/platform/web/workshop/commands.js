// Runs the game's commands on the editor's text, and reads the errors that they print.

/** The draft's name is the user's text, so it is kept off the command line. */
export const MISSION_PATH = "mission.lua";

const FINDING = /^mission\.lua(?::(\d+))?: (warning: )?(.*)$/s;
const STATUS = /^(?:mission|picket): /;
const REPLAY_COMMAND = /^ {4}\S+ sim mission\.lua(.*)$/;
const REPLAY_OPTION = /(--(?:seed|dead|wing|destroy|flee|flag|idle)) ((?:'[^']*'|\\.|[^\s'])+)/g;

const unquote = (word) => word.replace(/'([^']*)'|\\(.)/g, "$1$2");

/**
 * Adds a line of standard error to a list of `{ line, severity, message, details, replay }`, where
 * `replay` is the options that repeat a failed flight. Returns false if it is no part of a finding.
 */
export function readFinding(findings, text) {
  const [isFinding, line, warning, message] = text.match(FINDING) ?? [];
  const [isReplay, options] = text.match(REPLAY_COMMAND) ?? [];
  const last = findings.at(-1);
  if (isFinding) {
    const severity = warning ? "warning" : "error";
    findings.push({ line: Number(line ?? 0), severity, message, details: [] });
  } else if (last && isReplay) {
    const pairs = [...options.matchAll(REPLAY_OPTION)];
    last.replay = pairs.flatMap(([, option, value]) => [option, unquote(value)]);
  } else if (last && !STATUS.test(text)) {
    last.details.push(text.trim());
  } else {
    return false;
  }
  return true;
}

/** One command with no window. Starting it again stops the run before. */
export class BackgroundCommand {
  #runtime;
  #running = null;

  constructor(runtime) {
    this.#runtime = runtime;
  }

  get isRunning() {
    return this.#running !== null;
  }

  /** Resolves to `{ output, findings }`, or to null if the run was stopped. */
  async run([command, ...options], text, onProgress) {
    this.stop();
    const [output, findings, others] = [[], [], []];
    const running = this.#runtime.run([command, MISSION_PATH, ...options], {
      files: { [MISSION_PATH]: text },
      print: (line, isError) => {
        if (!isError) output.push(line);
        else if (!readFinding(findings, line) && this.#running === running) {
          others.push(line);
          onProgress?.(line);
        }
      },
    });
    this.#running = running;
    const status = await running.status;
    if (this.#running !== running) return null;
    this.#running = null;
    if (status !== 0 && !findings.some(({ severity }) => severity === "error")) {
      const message = others.join(" ") || `${command} stopped unexpectedly`;
      findings.push({ line: 0, severity: "error", message, details: [] });
    }
    return { output, findings };
  }

  stop() {
    this.#running?.stop();
    this.#running = null;
  }
}
