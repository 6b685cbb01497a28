import type { DrawnFacing, Look } from './look.ts';

/** Every grid here is 16 wide and starts at the same corner of the head. */
type Layer = Partial<Record<DrawnFacing, string>>;

const BLANK = '. '.repeat(5);

/** a-f skin, B brow, l lash, w and k the upper half of an eye, v and i the lower, p cheek. */
export const FACE: Record<DrawnFacing, string> = {
  s: `
....dddddddd....
..ddddddddddddc.
.dddddddddddddc.
.dddddddddddddc.
.dddddddddddddc.
.deeBBeeeeBBedc.
.eeeeeeeeeeeedd.
deeelleeeelleddc
deeewkeeeekweddc
ceeevieeeeiveddc
.eeppeeedeeppdd.
.deeeeceeceeddc.
..deeeebbeeddc..
...ddeeeeeddc...
.....cccccc.....`,
  se: `
....dddddddd....
..ddddddddddddc.
.dddddddddddddc.
.dddddddddddddc.
.dddddddddddddc.
.dddeeBBeeeeBBd.
.dddeeeeeeeeeed.
.dedeelleeeelld.
.dcdeewkeeeekwd.
.dddeevieeeeivd.
..cdeppeeeedepd.
..cdeeeeceeeeed.
...cdeeeebbeed..
....cddeeeeed...
......cccccc....`,
  e: `
....ddddddd.....
..ddddddddddd...
.ddddddddddddd..
.ddddddddddddd..
.ddddddddddddd..
.dddddddeeeBBe..
.dddddddeeeeee..
.ddddeedeeelle..
.ddddecdeeewkee.
.dddddedeeevieee
..cdddcdeeppeed.
...ccddeeeeeee..
....ccddeeeebb..
......cddeeeed..
........ccccc...`,
  ne: `
....dddddddd....
..dddddddddddd..
.dddddddddddddd.
.dddddddddddddd.
.dddddddddddddd.
.dddddddddddddd.
.dddddddddddded.
.dddddddddeeded.
.dddddddddecded.
.ddddddddddeded.
.ddddddddddcded.
..ddddddddcdeed.
...cddddddcded..
....cdddddccc...
.....cccccc.....`,
  n: `
....dddddddd....
..dddddddddddd..
.dddddddddddddd.
.dddddddddddddd.
.dddddddddddddd.
.dddddddddddddd.
.dddddddddddddd.
eddddddddddddddd
dddddddddddddddc
cddddddddddddddc
.dddddddddddddc.
..dddddddddddc..
...cddddddddc...
....cddddddc....
.....cccccc.....`,
};

/** 1-4 are the steps of the hair's colour. */
export const FEATURES: Record<Look['features'][number], Layer> = {
  moustache: {
    s: `${BLANK} ...444....443... . . . .......ed....... ......cddc...... ....34444432.... ...3322112221... ...32..cc..21...`,
    se: `${BLANK} .....444....443. . . . ...........ed... .........cdddc.. .......44444443. ......4433223332 ......32..cc..21`,
    e: `${BLANK} ..........4443.. . . . ..............ee .............ddd ...........44443 ..........443332 ..........32....`,
  },
  beard: {
    s: `${BLANK} . . . .3............2. .3............2. .33..........21. .33334433332221. .23332wwww22211. ..23333bb322211. ...2333332221... ....22322211.... ......2111......`,
    se: `${BLANK} . . ....3........... ....3........... ....3........... ...33.........2. ...233334433322. ...223332wwww21. ....223333bb321. .....2233333221. ......2232221... ........2111....`,
    e: `${BLANK} . . .......3........ .......3........ .......33....... .......33....... ......233334433. ......2233332ww. .......22333332. ........2233322. .........222221. ...........111..`,
    ne: `${BLANK} . . . .............3.. .............3.. ............232. ...........2332. ..........22322. ..........22221. ...........111..`,
  },
  spectacles: {
    s: `${BLANK} . ....gg....gg.... .GGg..gGGg..gGG. ...g..G..g..G... ...g..G..g..G... ....GG....GG....`,
    se: `${BLANK} . ......gg....gg.. ...GGg..gGGg..G. .....g..G..g..G. .....g..G..g..G. ......GG....GG..`,
    e: `${BLANK} . .............g.. ......GGGGGGgg.. .............g.. .............G..`,
  },
};
