#!/usr/bin/env node
// Stands in for the executable, so that a Lua suite can run its commands in a browser. It sends the
// arguments, and the files that they name, to the test that listens at PICKET_RELAY.
import fs from "node:fs";

const args = process.argv.slice(2);

function readAll(name) {
  return fs.statSync(name).isDirectory()
    ? fs.readdirSync(name).flatMap((child) => readAll(`${name}/${child}`))
    : [[name, fs.readFileSync(name, "utf8")]];
}

const files = args.filter((word) => word.includes("/") && fs.existsSync(word)).flatMap(readAll);
const body = JSON.stringify({ args, files: Object.fromEntries(files) });
const result = await (await fetch(process.env.PICKET_RELAY, { method: "POST", body })).json();
process.stdout.write(result.out);
process.stderr.write(result.err);
process.exitCode = result.status;
