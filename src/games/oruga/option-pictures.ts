import type { OptionPictures } from '../../engine/option-picture';

export const optionPictures: OptionPictures = {
  diagonals: { sprites: [['mushroom', 58, 20, 32]], signs: 'M14 54L38 34M27 33h12v12' },
};
