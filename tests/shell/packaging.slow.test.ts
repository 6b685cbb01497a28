import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import plist from 'plist';
import { Data, NtExecutable, NtExecutableResource, Resource } from 'resedit';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startHost } from '#electron/host/host.ts';
import { listSlots } from '#electron/storage/slots.ts';
import type { Edition } from '#shared/domain/edition.ts';
import { programOf, resourcesOf, SYSTEMS, type System } from '../../build/packing/layout.ts';
import { pack } from '../../build/packing/pack.ts';
import { writeDepots } from '../../build/steam/depots.ts';
import manifest from '../../package.json' with { type: 'json' };
import { builtGame, ROOT } from '../support/e2e-build.ts';
import { tempFolder } from '../support/temp-folder.ts';
import { testWindow } from '../support/window.ts';
import { FRAMEWORK, standIn } from './packing/stand-ins.ts';

const GAME: Edition = { demo: false, steamAppId: null };
const STEAM_DEMO: Edition = { demo: true, steamAppId: 10 };

const SQLITE = {
  windows: ['win32-x64.node'],
  mac: ['darwin-arm64.node', 'darwin-x64.node'],
  linux: ['linux-x64.node'],
};
const STEAM = {
  windows: ['steam_api64.dll', 'steamworksjs.win32-x64-msvc.node'],
  mac: ['libsteam_api.dylib', 'steamworksjs.darwin-arm64.node', 'steamworksjs.darwin-x64.node'],
  linux: ['libsteam_api.so', 'steamworksjs.linux-x64-gnu.node'],
};

let scratch: string;
let project: string;
/** Each system's game, as it comes out of its zip, far from any node_modules. */
const unzipped = (system: System): string => join(scratch, 'players & their games', system);
const zips: string[] = [];

const unzip = (zip: string, folder: string) => execFileSync('unzip', ['-q', zip, '-d', folder]);
const artwork = (name: string): Buffer => readFileSync(join(ROOT, 'build/installer', name));
const listing = (resources: string): string[] => listPackage(join(resources, 'app.asar'), { isPack: false });
const infoOf = (app: string) => plist.parse(readFileSync(join(app, 'Contents/Info.plist'), 'utf8'));

const binaries = (files: string[]): string[] =>
  files
    .filter((file) => /\.(node|dll|dylib|so|lib|exe)$/.test(file))
    .map((file) => basename(file))
    .toSorted();

const packOnStandIn = (system: System, edition: Edition) =>
  pack({ project, system, edition }, standIn(system, mkdtempSync(join(scratch, 'stand-in-'))));

/** A project with one production install, which every pack shares. */
function makeProject(): void {
  cpSync(builtGame(), join(project, 'out'), { recursive: true, filter: (path) => basename(path) !== 'compiled' });
  // Hashing and zipping the music would be most of this test's time.
  for (const file of globSync(join(project, 'out/renderer/assets/*'))) truncateSync(file);
  for (const file of ['package.json', 'package-lock.json', 'electron-builder.yml', 'build/installer', 'build/steam']) {
    cpSync(join(ROOT, file), join(project, file), { recursive: true });
  }
  writeFileSync(join(project, '.npmrc'), '# Nothing else in the project may be packed.');
  writeFileSync(join(project, 'steam_appid.txt'), '10');
  const options = ['--omit=dev', '--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund'];
  execFileSync('npm', ['ci', ...options], { cwd: project, stdio: 'pipe' });
}

// The Mac's stand-in needs symlinks, and the zips are opened with `unzip`.
describe.runIf(process.platform !== 'win32')('packed round stand-ins for Electron', () => {
  beforeAll(async () => {
    scratch = mkdtempSync(join(tmpdir(), 'smoke-and-honey-'));
    project = join(scratch, 'project');
    makeProject();
    mkdirSync(join(unzipped('mac'), '..'));
    for (const system of SYSTEMS) {
      const { zip } = await packOnStandIn(system, GAME);
      unzip(zip, unzipped(system));
      zips.push(basename(zip));
    }
  });
  afterAll(() => rmSync(scratch, { recursive: true, force: true }));

  describe.each(SYSTEMS)('the game for %s', (system) => {
    const resources = () => join(unzipped(system), resourcesOf(GAME, system));

    test("holds only the game, and only its own system's binaries", () => {
      const files = listing(resources());
      const built = globSync('{main,preload,renderer}/**', { cwd: builtGame() }).map((file) => `/out/${file}`);
      expect(built).toEqual(expect.arrayContaining(['/out/renderer/index.html', '/out/preload/index.cjs']));
      const ours = files.filter((file) => !file.startsWith('/node_modules'));
      expect(ours.toSorted()).toEqual(['/out', '/package.json', ...built].toSorted());
      expect(files.filter((file) => /^\/node_modules\/(node|electron|steamworks\.js|@types)\/.+\./.test(file))).toEqual(
        [],
      );
      expect(binaries(files)).toEqual(SQLITE[system]);
      const needed = Object.keys(manifest.dependencies).filter((name) => name !== 'steamworks.js');
      expect(files).toEqual(expect.arrayContaining(needed.map((name) => `/node_modules/${name}/package.json`)));
    });

    test('has its fuses set', async () => {
      const wire = await getCurrentFuseWire(join(unzipped(system), programOf(GAME, system).replace(/\.sh$/, '')));
      const on = Object.entries(wire).filter(
        ([fuse, state]) => Number(fuse) in FuseV1Options && Number(state) === '1'.charCodeAt(0),
      );
      expect(on.map(([fuse]) => FuseV1Options[Number(fuse)])).toEqual([
        'EnableNodeCliInspectArguments',
        'OnlyLoadAppFromAsar',
      ]);
    });

    test('tells itch.io what to launch', () => {
      const toml = readFileSync(join(unzipped(system), '.itch.toml'), 'utf8');
      const [, path] = /^\[\[actions]]\nname = "play"\npath = "([^&"]+)"\n$/.exec(toml)!;
      expect(existsSync(join(unzipped(system), path))).toBe(true);
    });

    test('has a worker that saves with SQLite', async () => {
      const app = tempFolder();
      cpSync(join(resources(), 'app.asar.unpacked'), app, { recursive: true });
      // Each pack has only its own system's SQLite, which is checked by name above. This machine needs its own.
      const prebuild = `node_modules/better-sqlite3/prebuilds/${process.platform}-${process.arch}.node`;
      cpSync(join(project, prebuild), join(app, prebuild), { force: false });

      const dataDir = tempFolder();
      const host = startHost({
        dataDir,
        workerFile: join(app, 'out/main/worker.js'),
        developer: false,
        log: console.error,
      });
      onTestFinished(() => host.abandon());
      const attachment = host.attach((incoming) => window.hear(incoming));
      const window = testWindow((outgoing) => attachment.receive(outgoing));
      await window.get({ do: 'newGame' });
      await window.get({ do: 'save' });
      expect(listSlots(dataDir)[0].header?.day).toBe(0);
    });
  });

  test("the Windows program has the game's name and icon", () => {
    const program = NtExecutable.from(readFileSync(join(unzipped('windows'), 'smoke-and-honey.exe')));
    const { entries } = NtExecutableResource.from(program);
    const [version] = Resource.VersionInfo.fromEntries(entries);
    expect(version.getStringValues({ lang: 1033, codepage: 1200 }).ProductName).toBe('Smoke & Honey');
    const [group] = Resource.IconGroupEntry.fromEntries(entries);
    expect(group.icons).toHaveLength(Data.IconFile.from(artwork('icon.ico')).icons.length);
  });

  test('the Mac app has its icons and owns saved games', () => {
    const app = join(unzipped('mac'), 'Smoke and Honey.app');
    expect(infoOf(app)).toMatchObject({
      CFBundleName: 'Smoke & Honey',
      CFBundleExecutable: 'Smoke and Honey',
      CFBundleIdentifier: 'com.smokeandhoney.game',
      CFBundleIconFile: 'icon.icns',
      CFBundleDocumentTypes: [
        { CFBundleTypeExtensions: ['smokehoney'], CFBundleTypeIconFile: 'save.icns', LSHandlerRank: 'Owner' },
      ],
      ElectronAsarIntegrity: { 'Resources/app.asar': { algorithm: 'SHA256' } },
    });
    expect(readFileSync(join(app, 'Contents/Info.plist'), 'utf8')).toContain('<string>Smoke &amp; Honey</string>');
    for (const icon of ['icon.icns', 'save.icns']) {
      expect(readFileSync(join(app, 'Contents/Resources', icon)).equals(artwork(icon))).toBe(true);
    }
    // Electron finds its helpers by CFBundleName.
    expect(
      existsSync(join(app, 'Contents/Frameworks/Smoke & Honey Helper.app/Contents/MacOS/Smoke & Honey Helper')),
    ).toBe(true);
  });

  test.each([
    ['allowed', 0, '[my bees.smokehoney]'],
    ['forbidden', 1, '[--no-sandbox][my bees.smokehoney]'],
  ])("Linux's launcher starts the game where user namespaces are %s", (_, status, passed) => {
    const tools = tempFolder();
    writeFileSync(join(tools, 'unshare'), `#!/bin/sh\nexit ${status}`, { mode: 0o755 });
    const options = { env: { PATH: tools + delimiter + process.env.PATH }, encoding: 'utf8' } as const;
    expect(execFileSync(join(unzipped('linux'), 'smoke-and-honey.sh'), ['my bees.smokehoney'], options)).toBe(passed);
  });

  test('the zips keep executable bits and symlinks, and say that they are no release', () => {
    const app = join(unzipped('mac'), 'Smoke and Honey.app');
    const isExecutable = (...path: string[]) => (statSync(join(...path)).mode & 0o111) === 0o111;
    expect(isExecutable(unzipped('linux'), 'smoke-and-honey')).toBe(true);
    expect(isExecutable(app, 'Contents/MacOS/Smoke and Honey')).toBe(true);
    expect(isExecutable(app, 'Contents/Info.plist')).toBe(false);
    expect(readlinkSync(join(app, FRAMEWORK, 'Versions/Current'))).toBe('A');
    expect(readlinkSync(join(app, FRAMEWORK, 'Electron Framework'))).toBe('Versions/Current/Electron Framework');
    expect(zips).toEqual(SYSTEMS.map((system) => expect.stringMatching(`^NOT-A-RELEASE-.*-itch-${system}.zip$`)));
  });

  test("Steam's demo has Steam's libraries and names of its own, and a stand-in's depots upload nothing", async () => {
    const output = join(project, 'out/dist-steam-demo');
    for (const system of SYSTEMS) {
      const { folder, zip } = await packOnStandIn(system, STEAM_DEMO);
      // The folder travels to the uploading machine in its zip.
      rmSync(folder, { recursive: true });
      unzip(zip, output);
      const files = globSync('**', { cwd: join(folder, resourcesOf(STEAM_DEMO, system), 'app.asar.unpacked') });
      expect(binaries(files)).toEqual([...SQLITE[system], ...STEAM[system]].toSorted());
      expect(existsSync(join(folder, programOf(STEAM_DEMO, system)))).toBe(true);
    }
    const info = infoOf(join(output, 'mac-universal/Smoke and Honey Demo.app'));
    expect(info).toMatchObject({ CFBundleName: 'Smoke & Honey Demo', CFBundleIdentifier: 'com.smokeandhoney.demo' });
    expect(info).not.toHaveProperty('CFBundleDocumentTypes');

    const demo = { app: 10, depots: { windows: 11, mac: 12, linux: 13 } };
    writeFileSync(join(project, 'build/steam/ids.json'), JSON.stringify({ demo }));
    const script = readFileSync(writeDepots(project, { demo: true, branch: 'beta' }), 'utf8');
    expect(script).toContain('"Preview" "1"');
    expect(script).not.toContain('SetLive');
  });
});
