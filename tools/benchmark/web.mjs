// Times picket.html in a real browser: its start, and `sim` beside the native program's.
// `tools/bench web` runs this. See docs/developing/performance.md.
import { execFileSync } from "node:child_process";
import { BROWSER, Browser, FROM_FILE } from "../../tests/ports/support/browser.mjs";

const MISSIONS = 12;
const ROUNDS = 5;

const TIME_COMMAND = `const [args, done] = arguments, start = performance.now();
  picketRuntime.run(args, { print() {} }).status.then((status) =>
    done({ status, ms: performance.now() - start }));`;

const median = (samples) => samples.toSorted((a, b) => a - b)[samples.length >> 1];

async function withNewProfile(job) {
  let close;
  try {
    const browser = await Browser.open({ after: (step) => (close = step) });
    await browser.go(`${FROM_FILE}picket.html`);
    await browser.screen("Picket: title");
    return await job(browser);
  } finally {
    await close();
  }
}

function timeNative(args) {
  const start = performance.now();
  execFileSync(`${process.env.PICKET_BUILD}/picket`, args);
  return performance.now() - start;
}

async function timeInBrowser(browser, args) {
  const { status, ms } = await browser.driver.executeAsyncScript(TIME_COMMAND, args);
  if (status !== 0) {
    throw new Error(`picket ${args.join(" ")} failed in the browser`);
  }
  return ms;
}

async function benchStart() {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const read = "return performance.getEntriesByName('first frame')[0].startTime";
    times.push(await withNewProfile((browser) => browser.run(read)));
  }
  console.log(`${BROWSER}: the title shows after ${median(times).toFixed(0)} ms`);
}

async function benchMissions(browser) {
  const worst = { first: 0, second: 0 };
  for (let mission = 1; mission <= MISSIONS; mission++) {
    const args = ["sim", String(mission), "--json"];
    const times = { native: [], first: [], second: [] };
    for (let round = 0; round < ROUNDS; round++) {
      // In a new page, the browser has not yet optimised the engine.
      await browser.go(`${FROM_FILE}picket.html#--version`);
      await browser.until("return output.dataset.status === '0'");
      times.first.push(await timeInBrowser(browser, args));
      times.second.push(await timeInBrowser(browser, args));
      times.native.push(timeNative(args));
    }
    const native = median(times.native);
    const ratios = Object.keys(worst).map((run) => {
      const ratio = median(times[run]) / native;
      worst[run] = Math.max(worst[run], ratio);
      return `${run} run ${ratio.toFixed(2)}`;
    });
    console.log(`  mission ${mission}: native ${native.toFixed(0)} ms, ${ratios.join(", ")}`);
  }
  console.log(
    `${BROWSER}: sim takes at most ${worst.first.toFixed(2)} times as long, ` +
      `and ${worst.second.toFixed(2)} in a second run`,
  );
}

await benchStart();
await withNewProfile(benchMissions);
