// Each kind's flower, in the letters of the pen's petal key.

export const PEA = '.WW. WWWw .wmv ..h.';
export const STRAWBERRY = '.WWW. WWYWw WYyow .wWwv ..v..';
export const BEAN = '.mm mMW .Mp';
export const SMALL_GOURD = '..Y.. YYYYy .Yoy. .y.y.';
export const SQUASH = '...Y... .YYYy.. YYyoyyy .yoOoy. .yyoyo. .y...o.';
export const TOMATO = 'Y.Y .y. YoY';
export const CHILI = '.W. WHw .w.';
export const TASSEL = '....u.... .u..u..T. .T..T..T. u.T.T.T.t .T.TTt.t. ..TtTtt.. ....t....';

export const CHIVE = '.mmM. mmMmM mMmMp MMpMp .ppP.';
export const BASIL = '.p. .MW Wp. .pW WP. .h.';
export const THYME = ['.m. mWM .Mp', 'mm. MMp', '.mM mMp'];
export const LAVENDER = ['.l. .pP lpP pP. .pP lpP .P.', '.p. lp. pPp .P. lpP pP. ... .p.'];
export const DILL = [
  '..Y.YY.Y.. YYyYyYYyYy yo.yo.yo.o .h..h.h.h. ..h.hh.h.. ...hhhh...',
  '.YY.YY. YyYYyYy o.yo.yo .h.h.h. ..hhh..',
];
export const BALM = 'W..W wHhw';
export const CATNIP = '.W. WWw wmv WWw mWv wwv .g. WWv';
export const HYSSOP = '.lM. lMMp MMpP lMpP MppP lMpP MppP .pP. ..g. lMpP';

export const BUCKWHEAT = [
  '.WW.. WWWWw WmWwm .wwv.',
  '..WW.. .WWWm. WWwWWw .vmwv.',
  '.WW. WWWw mwwv',
  '.mW.W. WWWWWw .wWmwv ..v...',
];
export const BORAGE = [
  '...L... ..ccb.. cccLcbb .ccNbB. .cbbbB. .bB.BB.',
  '..c.. cccbb .cNb. .cbB. .b.B.',
  '.c..c. .cccb. ccLNbb .cbbB. ..bB..',
];
export const BORAGE_BUD = '.vw vMm .pM';
export const PHACELIA = [
  '.l.L.. lLllp. llplLp plPplp .P.pP.',
  '..L.l. .lLllp lLplpp lpP.lP .pp...',
  '.LlL. lllpl plppP .pPP.',
];
export const CRIMSON = ['.s. ssr srR rrR rRD RDD .G.', '..s. .ssr .srR srrR rrRD RRD. .G..'];
export const COSMOS = [
  '.mm.mm. mmmmmMM .mmYyM. mmMyoMM mMMMMMp .MM.Mp.',
  '.WW.WW. WWWWWww .WWYyw. WWwyoww Wwwwwwv .ww.wv.',
  '.MM.MM. MMMMMpp .MMYyp. MMpyopp MpppppP .pp.pP.',
  '.mmmm. mmYymM mMyoMM .MMMp.',
];
export const CONEFLOWER = [
  '...oO... ..oOOe.. .mmeEMM. mmMmMMpM mM.mM.Mp M..Mp..p',
  '...oO.. ..oOe.. .mmEMM. mM.mM.p M..Mp.p',
];
export const BERGAMOT = ['.L.l.l. L.lLl.l .lLllp. llpPplp .p.G.P.', '.l.L.. .Llll. lllplp .pPGp.'];
export const ALFALFA = ['.mM. mMMp MMpP .pP.', '.ll. lLlp plpP .pP.', '.Mp. MMpp pMpP .pP.'];
export const MUSTARD = ['..H.. .YYY. YYyYY YyYyo .yo..', '.YH. YYYy yYyo .o..', '.Y.YY. YYYYyY .yYyo. ..o...'];

export const PEA_POD = '.Z.... ZHZ... ZAHZ.. ZAHHZ. ZAAhZ. ZAHHZ. ZAAhZ. ZAHHZ. .ZHhZ. .ZHZ.. ..Z...';
export const BEAN_POD = '..Z. .ZHZ ZAHZ ZAHZ ZAHZ ZAHZ ZAhZ ZAZ. ZHZ. ZHZ. .Z..';
