// Hands the game's questions to workers. `src/platform/web/work.rs` reads the reports.

import { fonts } from "./fetching";
import type { WorkerRequest, WorkerMessage } from "./worker";

const MOST_WORKERS = 4;
/** A worker's memory never shrinks, so one that has needed more is replaced. */
const MOST_KEPT_BYTES = 64 << 20;
/** The first is `FULL_SHARE` of `marble-work`. After running out of memory a search gets less, so that it gives up by itself. */
const SHARES = [224 << 20, 48 << 20, 8 << 20];
const TICK_MS = 50;

type Report = { Reply: Uint8Array } | { Progress: [number, number] } | "Done" | "Failed";
type RunningWorker = { worker: Worker; fonts: number };

let program: WebAssembly.Module;
const idle: RunningWorker[] = [];
const queue: Asked[] = [];
let busy = 0;

function startWorker(): RunningWorker {
  return { worker: new Worker(new URL("worker.js", import.meta.url), { type: "module" }), fonts: 0 };
}

export function startWorkers(compiled: WebAssembly.Module): void {
  program = compiled;
  const running = startWorker();
  running.worker.onerror = () => idle.splice(idle.indexOf(running), 1);
  idle.push(running);
}

function serve(): void {
  while (busy < MOST_WORKERS && queue.length > 0) {
    busy += 1;
    queue.shift()?.begin(idle.pop() ?? startWorker());
  }
}

export class Asked {
  private reports: Report[] = [];
  private progress: [number, number] = [0, 0];
  private hasNews = (): void => {};
  private running?: RunningWorker;
  private tries = 0;
  private replies = 0;

  constructor(private question: Uint8Array) {
    queue.push(this);
    serve();
  }

  begin(running: RunningWorker): void {
    this.running = running;
    // A second try repeats the replies of the first.
    let repeats = this.replies;
    running.worker.onerror = () => this.retry();
    running.worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
      if ("progress" in data) this.progress = data.progress;
      else if ("fault" in data) this.retry();
      else if ("usedBytes" in data) {
        this.release(data.usedBytes <= MOST_KEPT_BYTES);
        this.report("Done");
      } else if (repeats-- <= 0) {
        this.replies += 1;
        this.report({ Reply: data.reply });
      }
    };
    const mostBytes = SHARES[this.tries] ?? 0;
    const request: WorkerRequest = { program, fonts: fonts.slice(running.fonts), question: this.question, mostBytes };
    running.fonts = fonts.length;
    running.worker.postMessage(request);
  }

  async next(): Promise<Report> {
    if (this.reports.length === 0) {
      await new Promise<void>((resume) => {
        this.hasNews = resume;
        setTimeout(resume, TICK_MS);
      });
    }
    return this.reports.shift() ?? { Progress: this.progress };
  }

  cancel(): void {
    if (queue.includes(this)) queue.splice(queue.indexOf(this), 1);
    this.release(false);
  }

  private report(report: Report): void {
    this.reports.push(report);
    this.hasNews();
  }

  private retry(): void {
    this.tries += 1;
    if (this.tries < SHARES.length) queue.unshift(this);
    else this.report("Failed");
    this.release(false);
  }

  private release(isKept: boolean): void {
    if (!this.running) return;
    this.running.worker.onmessage = this.running.worker.onerror = null;
    if (isKept) idle.push(this.running);
    else this.running.worker.terminate();
    this.running = undefined;
    busy -= 1;
    serve();
  }
}
