// One Python, off the page's thread. It stands alone, because a worker has no import map.

const [SIGALRM, ALARM_MS] = [14, 250];
const HOME = "https://python.invalid/"; // a name for files that are answered from memory

const GIVEN = "/given";
const DOORS =
  /^(indexedDB|caches|cookieStore|navigator|BroadcastChannel|Worker)$|FileSystem|WebSocket/;

/** @type {import("pyodide").PyodideAPI["FS"]} */
let disk;
/** @type {string[]} */
const orders = [];
let wake = () => {};
const nextTurn = new MessageChannel();
nextTurn.port1.onmessage = () => wake();

/**
 * Give the orders as JSON once there is one, or "" when the time is up. With no limit Python is
 * between jobs, and gets just one order: those behind it are for that job.
 * @param {number | undefined} milliseconds
 * @returns {Promise<string>}
 */
function wait(milliseconds) {
  return new Promise((resolve) => {
    const brief = orders.length > 0 || (milliseconds !== undefined && milliseconds < 1);
    const timer = brief || milliseconds === undefined ? 0 : setTimeout(() => wake(), milliseconds);
    if (brief) nextTurn.port2.postMessage(0); // a timer would take 4 ms
    wake = () => {
      wake = () => {};
      clearTimeout(timer);
      const given = orders.splice(0, milliseconds === undefined ? 1 : orders.length);
      resolve(given.length ? `[${given.join()}]` : "");
    };
  });
}

/** @param {object} news */
const tell = (news) => postMessage(JSON.stringify(news));

/**
 * A list that grows for ever then ends in a MemoryError, and not in a crashed tab.
 * @param {Start} start
 */
function limitMemory({ mostMemory }) {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    const wanted = this.buffer.byteLength + pages * 65536;
    if (wanted > mostMemory) throw new RangeError("No memory");
    if (wanted > mostMemory / 2) tell({ kind: "spent" });
    return grow.call(this, pages);
  };
}

/** Python polls this for signals. With no threads, it is the only way into an endless loop. */
function alarmClock() {
  let due = 0;
  return {
    get 0() {
      if (Date.now() < due) return 0;
      due = Date.now() + ALARM_MS;
      return SIGALRM;
    },
    set 0(_) {},
  };
}

/** @param {Start} start */
async function load({ loader, machine, wasm, library, snapshot }) {
  const emptyZip = new Uint8Array(22);
  emptyZip.set([80, 75, 5, 6]);
  globalThis.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(wasm, { headers: { "content-type": "application/wasm" } })
      : new Response(emptyZip);
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(loader);
  return loadPyodide({
    indexURL: HOME,
    createPyodideModule: (await import(machine)).default,
    lockFileContents: '{"info": {"abi_version": "2026_0"}, "packages": {}}',
    env: { PYTHONPATH: "/python", PYTHONHASHSEED: "0" },
    jsglobals: {},
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
    async fsInit(system) {
      for (const [name, contents] of Object.entries(library)) {
        system.mkdirTree(name.slice(0, name.lastIndexOf("/")));
        system.writeFile(name, contents, { canOwn: true });
      }
    },
  });
}

/**
 * Leave a pupil's code no way to the page's storage or its other tabs, even if it gets as far as
 * JavaScript. Newer browsers give this worker an origin of its own, but older ones do not. The
 * page's content security policy keeps it off the network.
 */
function closeTheDoors() {
  for (let holder = self; holder; holder = Object.getPrototypeOf(holder)) {
    for (const name of Object.getOwnPropertyNames(holder)) {
      if (DOORS.test(name)) Reflect.deleteProperty(holder, name);
    }
  }
}

/**
 * Show Python some files, of which it reads only what it needs.
 * @param {Given[]} given
 */
function mount(given) {
  const files = new Map();
  for (const { path, file } of given) {
    let name = path;
    for (let copy = 1; files.has(name); copy++) name = path.replace(/(\.[^./]*)?$/, ` (${copy})$&`);
    files.set(name, file);
  }
  disk.mkdir(GIVEN);
  const blobs = Array.from(files, ([name, data]) => ({ name, data }));
  disk.mount(disk.filesystems.WORKERFS, { blobs }, GIVEN);
  for (const [name, { lastModified }] of files) {
    disk.utime(`${GIVEN}/${name}`, lastModified, lastModified);
  }
}

/** @param {Start} start */
async function begin(start) {
  limitMemory(start);
  const python = await load(start);
  if (!start.snapshot) {
    tell({ kind: "progress", share: 0.6 });
    python.runPython("from battleship_sim.web.inside.serve import prepare, serve; prepare()");
    const snapshot = python.makeMemorySnapshot();
    postMessage(snapshot, { transfer: [snapshot.buffer] });
  }
  if (start.alarms) python.setInterruptBuffer(/** @type {never} */ (alarmClock()));
  disk = python.FS;
  closeTheDoors();
  return python.globals.get("serve");
}

/** @param {unknown} error */
const crashed = (error) => tell({ kind: "crashed", cause: String(error) });

self.onunhandledrejection = (event) => crashed(event.reason);
self.onmessage = ({ data }) => {
  if (typeof data === "string") {
    orders.push(data);
    wake();
  } else if (data.given) {
    mount(data.given);
  } else {
    begin(data)
      .then((serve) => {
        tell({ kind: "ready" });
        return serve.callPromising(wait, (/** @type {string} */ news) => postMessage(news));
      })
      .catch(crashed);
  }
};
