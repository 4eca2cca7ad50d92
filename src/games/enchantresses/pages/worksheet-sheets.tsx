import { signSvg } from '../../../art/counters';
import { cauldronSvg, hairSvg, plainTokenSvg, svgUrl, tokenSvg } from '../../../art/pieces';
import { range } from '../../../core/lists';
import { hairWorth } from '../score';
import type { Level } from '../../../learning/skills';
import { t } from '../../../i18n/index';
import { Sheet } from '../../../ui/teacher/print/sheet';
import { RECIPES, worksheet, type Recipe, type Task } from './worksheet';

interface TaskProps {
  readonly recipe: Recipe;
  readonly task: Task;
  readonly solved: boolean;
}

function Ingredients({ recipe: { scoring, pips, asks }, task: { potion } }: Omit<TaskProps, 'solved'>) {
  return (
    <div class="print-potion">
      <img
        class="print-cauldron"
        src={svgUrl(cauldronSvg(potion.colour))}
        alt={t(`enchantresses:say.cauldron.${potion.colour}`)}
      />
      <div class={pips ? 'print-tokens print-pips' : 'print-tokens'}>
        {potion.tokens.map(({ colour, strength }, index) => (
          <img
            key={index}
            src={svgUrl(scoring === 'count' ? plainTokenSvg(colour) : tokenSvg(colour, strength, pips))}
            alt={t(`enchantresses:label.token.${colour}`, { strength })}
          />
        ))}
        {asks !== 'right' && (
          <img src={svgUrl(hairSvg(potion.hair))} alt={t(`enchantresses:describe.hair.${potion.hair}`)} />
        )}
      </div>
    </div>
  );
}

function Working({ recipe, task, solved }: TaskProps) {
  const box = (value: number, badge?: string) => (
    <span class="print-box">
      {badge && <img src={svgUrl(badge)} alt="" />}
      {solved && value}
    </span>
  );
  if (recipe.asks === 'right') {
    // At four, a child can ring a numeral long before she can write it.
    return (
      <p class="print-working">
        {range(1, recipe.reach).map((number) => (
          <span key={number} class={solved && number === task.answer ? 'print-choice print-ringed' : 'print-choice'}>
            {number}
          </span>
        ))}
      </p>
    );
  }
  return (
    <p class="print-working">
      {(recipe.asks === 'steps' || solved) && (
        <>
          {box(task.gain, signSvg('right'))}−{box(task.wrong, signSvg('wrong'))}
          {task.hair < 0 ? '−' : '+'}
          {box(Math.abs(task.hair), hairSvg(task.potion.hair))}=
        </>
      )}
      {box(task.answer, cauldronSvg(task.potion.colour))}
    </p>
  );
}

function HairKey({ recipe }: { readonly recipe: Recipe }) {
  return (
    <p class="print-key">
      <img src={svgUrl(hairSvg('prince'))} alt={t('enchantresses:describe.hair.prince')} />+
      {hairWorth('prince', recipe.scoring)}
      <img src={svgUrl(hairSvg('horse'))} alt={t('enchantresses:describe.hair.horse')} />
      −1
    </p>
  );
}

/** The child's page, then the same page with its answers. */
export function WorksheetSheets({ level, set }: { readonly level: Level; readonly set: number }) {
  const recipe = RECIPES[level];
  const tasks = worksheet(level, set);
  const job = recipe.asks === 'right' ? 'right' : recipe.scoring === 'count' ? 'count' : 'strength';
  return (
    <>
      {[false, true].map((solved) => (
        <Sheet
          key={solved}
          title={t(solved ? 'print:worksheet.answers' : 'print:worksheet.sheet')}
          note={t('print:worksheet.which', { level, set })}
        >
          {!solved && <p class="print-name">{t('print:worksheet.name')}</p>}
          <div class="print-job">
            <p>{t(`print:worksheet.job.${job}`)}</p>
            {recipe.asks !== 'right' && <HairKey recipe={recipe} />}
          </div>
          <div class="print-tasks">
            {tasks.map((task, index) => (
              <div key={index} class="print-task">
                <Ingredients recipe={recipe} task={task} />
                <Working recipe={recipe} task={task} solved={solved} />
              </div>
            ))}
          </div>
        </Sheet>
      ))}
    </>
  );
}
