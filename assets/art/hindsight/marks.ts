import type { LifeSign } from '#shared/domain/history.ts';
import { mark } from '../books/marks.ts';
import { Img, key } from '../paint/img.ts';
import { poly } from '../paint/shapes.ts';

const EXTRA = key({ white: '..ln.P', skinFair: '..f.F', leaf: '...eE', barn: '..q' });

const SIGNS: Record<LifeSign, string> = {
  crawlers: '...l.n... ....ln... dd.hkhkh. ddahkhkhk .d.akaka. ..d.d.d..',
  streaks: 'PPPPPPPPP PoPPPPoPP PoPPoPoPP PdPPoPPPo PPPPdPPPd PPkkkkkPP wwwwwwwww',
  light: '......PPP ....PPPnP ...PPPnPl ..PPPnPP. ..PPnPl.. ..PnPl... .nnl..... n........',
  swarmed: 'eEddddEEe ..hkhkh.. .hkhkhkh. .khkhkhk. ..khkhk.. ...khk...',
  noStores: 'WWWWWWWWW .wkdkdkw. .wdkdkdw. .wkdkdkw. .wdkdkdw. .wwwwwww.',
  noEggs: '..WWWWW.. .WdddddW. WdRdddRdw WddRdRddw WdddRdddw WddRdRddw WdRdddRdw .wdddddw. ..wwwww..',
  droneBrood: '.FF...FF. FFFf.FFFf FFffdFFff .ffFFdff. ..FFFf... ..FFff... ...ff....',
  swarmCells: 'wwwwwwwww hHaddhHad hha..hha. Haa..Haa. hha..hha. hao..hao. .o....o..',
  queenCells: 'aoaoaoaoa oaWWWwaoa aoWPWwoao oaWWwwaoa aoWWWwoao oaoWwdaoa aoaddaoao',
  crowded: 'h.k.h.k.h TTTTTTTTt TThkhkTTt ThkhkhkTt hkhkhkhkh .hkhkhkh. ..h.k.h..',
  deadBrood: '..WWWWW.. .WkkkkkW. WkkwwwkkW WkwdkkwkW WkwdkkkkW WkkwddkkW .wkkkkkw. ..wwwww..',
  manyMites: '.q.q.q.q. ..RRRRr.. qRPRRRrrq .RRRRrrr. qRRRrrrqq ..rrrqq..',
};

const DEEDS = {
  sample: '.GGGGG. .gGgGg. CPPPPPc CPRPPPc CPPPRPc CPRPPPc .ccccc.',
  fit: 'sssssssGG sgsgsgsgG sgsgsgsgG sgsgsgsgG sgsgsgsgG GGGGGGGGg',
};

const SKIES = {
  sunny: '...h... .hHHHh. .HHHhh. hHHhhah .Hhhaa. .haaaa. ...a...',
  overcast: '...PP.... .PPPPPn.. PPPPPPPPn PPPPPPPnn .nnnnnnn.',
  rainy: '...ss.... .sssssG.. sssssssGG .GGGGGGG. ......... .b..b..b. b..b..b..',
  snowy: '...P... .P.P.P. ..PPP.. PPPCPPP ..PPP.. .P.P.P. ...P...',
};

const named = (prefix: string, grids: Record<string, string>): [string, Img][] =>
  Object.entries(grids).map(([name, text]) => [`${prefix}-${name}`, mark(text, EXTRA)]);

export const marks = (): Record<string, Img> =>
  Object.fromEntries([...named('sign', SIGNS), ...named('deed', DEEDS), ...named('sky', SKIES)]);

/** A pennant on a pin, for a week that matters. */
export const pennant = (ramp: string): Img =>
  new Img(14, 14)
    .rect(1, 1, 1, 12, 'wood', 3)
    .form(poly(2, 1, 13, 4.5, 2, 8), ramp, 3, { band: 1 })
    .outline();

/** The brass clip that slides along the chart. */
export const clip = (): Img =>
  new Img(11, 11).form(poly(1, 1, 10, 1, 10, 5, 5.5, 10.5, 1, 5), 'honey', 4, { band: 1 }).outline();
