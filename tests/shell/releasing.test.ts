import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import plist from 'plist';
import { describe, expect, test } from 'vitest';
import { SAVE_EXTENSION } from '#shared/protocol/save-files.ts';
import { resourcesOf, SYSTEMS, UNPACKED, type System } from '../../build/packing/layout.ts';
import { checkCredentials, settingsFor, type Packing } from '../../build/packing/settings.ts';
import { writeDepots } from '../../build/steam/depots.ts';
import { readSteamIds } from '../../build/steam/ids.ts';
import { ROOT } from '../support/e2e-build.ts';
import { tempFolder } from '../support/temp-folder.ts';

const GAME: Packing = { project: ROOT, system: 'mac', edition: { demo: false, steamAppId: null } };
const read = (...path: string[]): string => readFileSync(join(...path), 'utf8');

describe("the installers' settings", () => {
  const game = settingsFor(GAME);
  const demo = settingsFor({ ...GAME, edition: { demo: true, steamAppId: null } });

  test('uninstalling cannot reach the saves', () => {
    for (const { nsis } of [game, demo])
      expect(nsis).toMatchObject({ oneClick: true, deleteAppDataOnUninstall: false });
  });

  test('the demo shares no name with the game, and no file name has an ampersand', () => {
    const names = ({ appId, executableName, mac, extraMetadata, directories }: typeof game): string[] => [
      appId!,
      executableName!,
      mac!.executableName!,
      (extraMetadata as { name: string }).name,
      directories!.output!,
    ];
    expect(names(demo).filter((name) => names(game).includes(name))).toEqual([]);
    expect([...names(game), ...names(demo)].filter((name) => !/^[\w ./-]+$/.test(name))).toEqual([]);
  });

  test("Windows' association is for saves, and the script that mends it names the same class", () => {
    const [{ ext, name }] = [game.fileAssociations!].flat();
    expect(`.${String(ext)}`).toBe(SAVE_EXTENSION);
    expect(game.nsis!.perMachine).toBe(true);
    const classes = read(ROOT, 'build/installer', game.nsis!.include!).matchAll(/Classes\\([^\\]+)/g);
    expect([...classes].map(([, each]) => each)).toEqual([name, name]);
  });

  test('the Mac app and its helpers may run JavaScript and load Steam, outside the App Store sandbox', () => {
    for (const file of [game.mac!.entitlements!, game.mac!.entitlementsInherit!]) {
      expect(plist.parse(read(ROOT, file))).toEqual({
        'com.apple.security.cs.allow-jit': true,
        'com.apple.security.cs.disable-library-validation': true,
        'com.apple.security.cs.allow-dyld-environment-variables': true,
      });
    }
  });

  test('a release must be signed and notarized, and takes no debugger', () => {
    expect(game.mac).toMatchObject({ identity: '-', notarize: false });
    const release = { ...GAME, release: true };
    expect(settingsFor(release)).toMatchObject({
      mac: { identity: undefined, forceCodeSigning: true, notarize: true },
      win: { forceCodeSigning: true },
      electronFuses: { enableNodeCliInspectArguments: false, runAsNode: false },
    });
    expect(() => checkCredentials(release, { APPLE_API_KEY: 'key.p8', APPLE_API_KEY_ID: '' })).toThrow(
      'Set APPLE_API_KEY_ID, APPLE_API_ISSUER.',
    );
    expect(() => checkCredentials(GAME, {})).not.toThrow();
  });
});

describe("Steam's depot scripts", () => {
  const IDS = { game: { app: 20, depots: { windows: 21, mac: 22, linux: 23 } } };
  const edition = { demo: false, steamAppId: 20 };

  function put(file: string, content: unknown): void {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, JSON.stringify(content));
  }

  function putBuild(project: string, system: System, changes = {}): void {
    const app = join(project, 'out/dist-steam', UNPACKED[system], resourcesOf(edition, system), 'app.asar.unpacked');
    put(join(app, 'package.json'), { version: '1.2.3', packed: { ...edition, standIn: false }, ...changes });
  }

  function packedProject(): string {
    const project = tempFolder();
    put(join(project, 'package.json'), { version: '1.2.3' });
    put(join(project, 'build/steam/ids.json'), IDS);
    for (const system of SYSTEMS) putBuild(project, system);
    return project;
  }

  const oneLine = (text: string): string => text.replaceAll(/\s+/g, ' ').trim();

  test('give each system its depot and its folder, without steam_appid.txt', () => {
    const app = writeDepots(packedProject(), { demo: false, branch: 'testers' });
    expect(oneLine(read(app))).toBe(
      '"AppBuild" { "AppID" "20" "Desc" "smoke-and-honey 1.2.3" "SetLive" "testers" "ContentRoot" "." ' +
        '"BuildOutput" "steamcmd-output" ' +
        '"Depots" { "21" "depot-windows.vdf" "22" "depot-mac.vdf" "23" "depot-linux.vdf" } }',
    );
    for (const system of SYSTEMS) {
      expect(oneLine(read(dirname(app), `depot-${system}.vdf`))).toBe(
        `"DepotBuild" { "DepotID" "${IDS.game.depots[system]}" "ContentRoot" "${UNPACKED[system]}" ` +
          '"FileMapping" { "LocalPath" "*" "DepotPath" "." "Recursive" "1" } "FileExclusion" "*steam_appid.txt" }',
      );
    }
  });

  test('refuse a folder that is missing, old or of another edition', () => {
    const project = packedProject();
    const write = () => writeDepots(project, { demo: false });
    putBuild(project, 'linux', { version: '1.2.2' });
    expect(write).toThrow('linux-unpacked holds version 1.2.2, and the project is at 1.2.3.');
    for (const other of [{ steamAppId: null }, { steamAppId: 30 }, { demo: true }]) {
      putBuild(project, 'linux', { packed: { ...edition, ...other } });
      expect(write).toThrow('linux-unpacked was not built for Steam app 20.');
    }
    rmSync(join(project, 'out/dist-steam/mac-universal'), { recursive: true });
    expect(write).toThrow('mac-universal does not hold the mac build.');
  });

  test.each([
    ['default', 'only a beta branch'],
    ['a" "Preview', 'not the name of a Steam branch'],
    ['', 'not the name of a Steam branch'],
  ])('refuse to go live on "%s"', (branch, reason) => {
    expect(() => writeDepots(packedProject(), { demo: false, branch })).toThrow(reason);
  });

  test('name the ids that are missing or used twice', () => {
    const project = tempFolder();
    const file = join(project, 'build/steam/ids.json');
    put(file, { game: { app: null, depots: { windows: 21, mac: '22', linux: 23 } }, demo: { ...IDS.game, app: 21 } });
    expect(() => readSteamIds(project, false)).toThrow('for game.app, game.depots.mac.');
    expect(() => readSteamIds(project, true)).toThrow('uses one number twice under "demo"');
  });
});
