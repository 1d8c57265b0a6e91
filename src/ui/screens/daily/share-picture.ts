import { formatDate } from '../../../i18n/dates';
import { isRightToLeft } from '../../../i18n/languages';
import { language, locale, t } from '../../../i18n/translate';
import { saveFile } from '../../../platform/save-file';
import type { Best } from '../../../storage/overview';
import { cardPicture, loadPictures } from '../../components/pictures';
import { absoluteLink } from '../../routes';
import { loadTargets } from './load-targets';
import { DISC, MEDALS, RIBBON, STARS } from './medals';
import { loadDaily } from './today';

const [WIDTH, HEIGHT, MARGIN] = [960, 1200, 40];

async function drawResult(date: string, { score, assist }: Best): Promise<HTMLCanvasElement> {
  const [{ game, twist }, targets] = await Promise.all([loadDaily(date), loadTargets(date)]);
  await loadPictures('cards');
  const picture = Object.assign(new Image(), { src: cardPicture(game.id) });
  await picture.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const { fontFamily } = getComputedStyle(document.body);
  const fill = (colour: string, path: string): void => {
    pen.fillStyle = colour;
    pen.fill(new Path2D(path));
  };
  const write = (text: string, size: number, y: number, x = WIDTH / 2): void => {
    Object.assign(pen, { font: `600 ${size}px ${fontFamily}`, fillStyle: '#23391f', textAlign: 'center' });
    pen.fillText(text, x, y, WIDTH - 2 * MARGIN);
  };

  pen.direction = isRightToLeft(language.value.tag) ? 'rtl' : 'ltr';
  fill('#f6f3df', `M0 0H${WIDTH}V${HEIGHT}H0z`);
  pen.drawImage(picture, 0, 0, WIDTH, 600);
  const day = formatDate(date, { dateStyle: 'long' });
  write(t('app.title', { title: day }), 40, 665);
  write(t('daily.heading', { game: game.name, twist: twist.name }), 60, 740);
  write(score.toLocaleString(locale()), 170, 900);
  if (assist) write(t('home.halfSpeed'), 34, 945);
  for (const [rank, { face, edge }] of MEDALS.entries()) {
    const x = WIDTH / 2 + (rank - 1) * 240;
    pen.globalAlpha = score >= targets[rank] ? 1 : 0.22;
    write(targets[rank].toLocaleString(locale()), 44, 1165, x);
    pen.setTransform(3.6, 0, 0, 3.6, x - 72, 970);
    fill('#d9483b', RIBBON);
    fill(face, DISC);
    Object.assign(pen, { strokeStyle: edge, lineWidth: 2 }).stroke(new Path2D(DISC));
    fill(edge, STARS[rank]);
    pen.resetTransform();
  }
  return canvas;
}

/** By the system's share sheet where that takes files, or else as a download. Call it from a click. */
export async function sharePicture(date: string, best: Best): Promise<void> {
  const canvas = await drawResult(date, best);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error('The picture could not be drawn.');
  const file = new File([png], `snake-garden-${date}.png`, { type: png.type });
  try {
    await navigator.share({ files: [file], text: absoluteLink('#/daily') });
  } catch (error) {
    if ((error as Error).name !== 'AbortError') saveFile(file.name, file, file.type);
  }
}
