// Hands the game's questions to workers. `src/platform/web/work.rs` reads the reports.

import { isHandheld } from "./device";
import { fonts } from "./fonts";
import type { WorkerMessage, WorkerRequest } from "./worker";

/** For what the player waits for, and as many again for all else, so that neither waits for the other. */
const WORKERS_IN_A_LANE = 2;
/** A worker's memory never shrinks, so one that has needed more is replaced. */
const MOST_KEPT_BYTES = 64 << 20;
/** `FULL_SHARE` of `marble-work`. */
const FULL_SHARE = 224 << 20;
/** A phone kills a tab for less than four of those, so there all four workers share 256 MiB. */
const SHARES_ON_A_PHONE = { urgent: 96 << 20, background: 32 << 20 };
/** After running out of memory a search gets less, so that it gives up by itself. */
const PARTS_OF_A_SHARE = [1, 1 / 4, 1 / 16];
const TICK_MS = 50;

type Report = { Reply: Uint8Array } | { Progress: [number, number] } | "Done" | "Failed";
type Lane = { queue: Asked[]; busy: number };
type RunningWorker = { worker: Worker; fonts: number };

let program: WebAssembly.Module;
const idle: RunningWorker[] = [];
const lanes: Record<"urgent" | "background", Lane> = {
  urgent: { queue: [], busy: 0 },
  background: { queue: [], busy: 0 },
};

function startWorker(): RunningWorker {
  return { worker: new Worker(new URL("worker.js", import.meta.url), { type: "module" }), fonts: 0 };
}

export function startWorkers(compiled: WebAssembly.Module): void {
  program = compiled;
  const running = startWorker();
  running.worker.onerror = () => idle.splice(idle.indexOf(running), 1);
  idle.push(running);
}

function serve(lane: Lane): void {
  while (lane.busy < WORKERS_IN_A_LANE && lane.queue.length > 0) {
    lane.busy += 1;
    lane.queue.shift()?.begin(idle.pop() ?? startWorker());
  }
}

export class Asked {
  private reports: Report[] = [];
  private progress: [number, number] = [0, 0];
  private hasNews = (): void => {};
  private running?: RunningWorker;
  private tries = 0;
  private replies = 0;
  private lane: Lane;
  private share: number;

  constructor(
    private question: Uint8Array,
    isUrgent: boolean,
  ) {
    const kind = isUrgent ? "urgent" : "background";
    this.lane = lanes[kind];
    this.share = isHandheld() ? SHARES_ON_A_PHONE[kind] : FULL_SHARE;
    this.lane.queue.push(this);
    serve(this.lane);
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
    const mostBytes = this.share * (PARTS_OF_A_SHARE[this.tries] ?? 0);
    const request: WorkerRequest = {
      program,
      fonts: fonts.slice(running.fonts),
      question: this.question,
      mostBytes,
    };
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
    this.lane.queue = this.lane.queue.filter((it) => it !== this);
    this.release(false);
  }

  private report(report: Report): void {
    this.reports.push(report);
    this.hasNews();
  }

  private retry(): void {
    this.tries += 1;
    if (this.tries < PARTS_OF_A_SHARE.length) this.lane.queue.unshift(this);
    else this.report("Failed");
    this.release(false);
  }

  private release(isKept: boolean): void {
    if (!this.running) return;
    this.running.worker.onmessage = this.running.worker.onerror = null;
    if (isKept) idle.push(this.running);
    else this.running.worker.terminate();
    this.running = undefined;
    this.lane.busy -= 1;
    serve(this.lane);
  }
}
