// Reads one command a line and answers each with one line of JSON. See docs/simulator.md, and
// docs/performance.md for the commands that only the rig has.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import readline from 'node:readline';
import { parseArgs } from 'node:util';
import { Oled } from './oled.mjs';
import { BUTTONS, HURRIED_SLOWNESS, MS } from './pico.mjs';
import { picture } from './picture.mjs';
import { Unit } from './unit.mjs';

const DRIVE_OFFSET = 0x100000;
const DRIVE_SIZE = 0x100000;
const LONGEST_BOUNCE_MS = 4;
const TAP_MS = 30;
const SETTLE_STEP_MS = 10;
const QUIET_MS = 60 * HURRIED_SLOWNESS;
const LONGEST_SETTLE_MS = 20_000;
const LONGEST_USB_REQUEST_MS = 5000;

function fail(message) {
  console.error(`rig: ${message}`);
  process.exit(2);
}

function flashImage(firmware, drive) {
  const flash = Buffer.alloc(DRIVE_OFFSET + DRIVE_SIZE, 0xff);
  const uf2 = fs.readFileSync(firmware);
  for (let at = 0; at < uf2.length; at += 512) {
    const address = uf2.readUInt32LE(at + 12) - 0x10000000;
    uf2.copy(flash, address, at + 32, at + 32 + uf2.readUInt32LE(at + 16));
  }
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'pico-rig-'));
  const image = path.join(scratch, 'drive.img');
  fs.writeFileSync(image, Buffer.alloc(DRIVE_SIZE));
  execFileSync('mkfs.vfat', ['-F12', '-S512', '-n', 'CIRCUITPY', image]);
  const files = fs.readdirSync(drive).map((name) => path.join(drive, name));
  execFileSync('mcopy', ['-s', '-i', image, ...files, '::']);
  fs.readFileSync(image).copy(flash, DRIVE_OFFSET);
  fs.rmSync(scratch, { recursive: true });
  return flash;
}

function seededRandom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b9) || 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

const { values: flags, positionals: drives } = parseArgs({
  allowPositionals: true,
  options: {
    firmware: { type: 'string', default: process.env.CIRCUITPYTHON_UF2 ?? '' },
    seed: { type: 'string', default: '1' },
    'oled-address': { type: 'string', default: '0x3c' },
    'no-oled': { type: 'boolean', default: false },
    hurried: { type: 'boolean', default: false },
    'watch-heap': { type: 'boolean', default: false },
  },
});
if (!fs.existsSync(flags.firmware)) fail('name a CircuitPython .uf2 with --firmware or CIRCUITPYTHON_UF2');
if (![1, 2].includes(drives.length)) fail('name one drive folder for each of one or two units');

Oled.ADDRESS = Number(flags['oled-address']);
const random = seededRandom(Number(flags.seed));
const wire = { cable: 'on', noise: 0 };
const bounce = { ms: 0, random: seededRandom(Number(flags.seed) + 1) };
let now = 0;

const units = drives.map((drive, serial) => {
  const options = { serial, random, hasOled: !flags['no-oled'], hurried: flags.hurried, watchHeap: flags['watch-heap'] };
  const unit = new Unit(flashImage(flags.firmware, drive), options);
  unit.send = (byte) => {
    const peer = { on: units[1 - serial], loop: unit }[wire.cable];
    const flip = random() < wire.noise ? 1 << Math.floor(random() * 8) : 0;
    peer?.pico?.receive(byte ^ flip);
  };
  unit.powerOn(now);
  return unit;
});

function wait(ms) {
  for (let step = 0; step < Number(ms); step++) {
    now += MS;
    for (const unit of units) unit.runUntil(now);
  }
}

// The times at which a worn contact opens and closes again. The last is at the very end.
function chatter() {
  const times = [];
  for (let ms = bounce.ms; ms > 0; ms -= bounce.random() * LONGEST_BOUNCE_MS) times.unshift(now + ms * MS);
  return times.slice(times.length % 2);
}

// Wait until a hurried unit has done drawing: it has run out of work, or its OLED has gone quiet.
function settle({ pico }) {
  const { naps } = pico;
  let quiet = 0;
  for (let ms = 0; pico.naps === naps && quiet < QUIET_MS && ms < LONGEST_SETTLE_MS; ms += SETTLE_STEP_MS) {
    const { transfers } = pico.oled;
    wait(SETTLE_STEP_MS);
    quiet = pico.oled.transfers === transfers ? quiet + SETTLE_STEP_MS : 0;
  }
}

const unitNamed = (n) => units[n - 1] ?? fail(`no unit ${n}`);
const powered = (n) => (unitNamed(n).pico ? unitNamed(n) : fail(`unit ${n} is off`));
const oneOf = (word, words) => (words.includes(word) ? word : fail(`expected one of ${words}, got ${word}`));
const button = (name) => oneOf(name?.toLowerCase(), Object.keys(BUTTONS));
const hex = (bytes) => Buffer.from(bytes).toString('hex');
const dataPort = (n) => (powered(n).pico.usb.hasDataPort ? powered(n).pico.usb : fail(`unit ${n} shows no second port`));

const USB_ACTIONS = {
  plug: (n) => powered(n).pico.usb.plug(),
  unplug: (n) => powered(n).pico.usb.unplug(),
  open: (n) => dataPort(n).setDataPort({ open: true, reading: true }),
  ignore: (n) => dataPort(n).setDataPort({ open: true, reading: false }),
  close: (n) => dataPort(n).setDataPort({ open: false, reading: false }),
  read: (n) => ({ bytes: hex(dataPort(n).read()) }),
  write(n, bytes = '') {
    if (!/^([\da-f]{2})+$/i.test(bytes)) fail(`expected bytes in hex, got ${bytes}`);
    dataPort(n).write(Buffer.from(bytes, 'hex'));
  },
  ports(n) {
    const { usb } = powered(n).pico;
    const ports = usb.listPorts();
    for (let ms = 0; usb.busy; ms++) {
      if (ms > LONGEST_USB_REQUEST_MS) fail(`unit ${n} does not answer on USB`);
      wait(1);
    }
    return { ports };
  },
};

const COMMANDS = {
  wait,
  hold: (n, name) => unitNamed(n).setButton(button(name), true, chatter()),
  release: (n, name) => unitNamed(n).setButton(button(name), false, chatter()),
  press(n, name, ms = 60) {
    const unit = unitNamed(n);
    const start = now;
    unit.changedAt = null;
    COMMANDS.hold(n, name);
    wait(ms);
    COMMANDS.release(n, name);
    wait(60);
    return { led_ms: unit.changedAt && Math.round((unit.changedAt - start) / 1e5) / 10 };
  },
  power(n, state) {
    if (oneOf(state, ['on', 'off']) === 'on') unitNamed(n).powerOn(now);
    else unitNamed(n).powerOff();
  },
  tear(n) {
    powered(n).pico.tearNextWrite = true;
  },
  cable(state) {
    wire.cable = oneOf(state, ['on', 'off', 'loop']);
  },
  noise(chance) {
    wire.noise = Number(chance);
  },
  look(n) {
    const unit = unitNamed(n);
    const [own, target] = ['own', 'target'].map((grid) => unit.pixels(grid).map(hex));
    return { powered: Boolean(unit.pico), own, target, oled: hex(unit.pico?.oled.pages ?? []) };
  },
  bounce(ms) {
    bounce.ms = Number(ms);
  },
  tap(n, ...names) {
    for (const name of names) {
      COMMANDS.hold(n, name);
      wait(TAP_MS);
      COMMANDS.release(n, name);
      wait(TAP_MS);
    }
  },
  see(n) {
    if (!flags.hurried) fail('see needs --hurried');
    settle(powered(n));
    return { oled: hex(unitNamed(n).pico?.oled.pages ?? []) };
  },
  heap(n) {
    const { figures, memoryErrors } = unitNamed(n).heap ?? fail('heap needs --watch-heap');
    return { ...figures, memory_errors: memoryErrors };
  },
  usb: (n, action, bytes) => USB_ACTIONS[oneOf(action, Object.keys(USB_ACTIONS))](n, bytes),
  nvm: (n) => ({ nvm: hex(unitNamed(n).nvm), ...unitNamed(n).wear }),
  stats: (n) => unitNamed(n).stats,
  picture: (file) => fs.writeFileSync(file, picture(units)),
};

for await (const line of readline.createInterface({ input: process.stdin })) {
  const [name, ...words] = line.split('#')[0].trim().split(/\s+/);
  if (!name) continue;
  const reply = { ...COMMANDS[oneOf(name, Object.keys(COMMANDS))](...words), ms: now / MS };
  const printed = units.map((unit) => unit.takeLines());
  if (printed.flat().length) reply.console = printed;
  console.log(JSON.stringify(reply));
}
