import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../../../i18n/translate';
import './goal.css';

interface GoalLineProps {
  readonly picture: ComponentChildren;
  readonly text: string;
  /** How much of it is done, from 0 to 1. */
  readonly share?: number;
}

/** Something to aim at, with its picture and how far it is. */
export function GoalLine({ picture, text, share }: GoalLineProps): JSX.Element {
  return (
    <div class="next-goal">
      {picture}
      <div>
        <p>
          <span class="unseen">{t('goal.title')} </span>
          {text}
        </p>
        {share !== undefined && <div class="goal-meter" style={{ '--share': share }} />}
      </div>
    </div>
  );
}
