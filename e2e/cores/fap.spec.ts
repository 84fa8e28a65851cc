import { expect, expectAccessible, test } from '../fixtures';

const TOY = 'fap?curve=toy11&digit=4&processors=2&split=cyclic';

test('the scalar panel deals the τ-NAF out and follows the processors', async ({ explorer }) => {
  const { stage, narration } = explorer;
  // 9 = 1 - τ³ + τ⁵ on a Koblitz curve with a = 1.
  await explorer.open(`${TOY}&k=9&panel=scalar&cycle=0`);
  await explorer.expectCorrect();
  const digits = stage.getByRole('img', { name: /τ-NAF/ });
  await expect(digits.locator('[data-processor]')).toHaveCount(0);

  await explorer.seek(36);
  await expect(digits).toHaveAccessibleName(/: 0 0 0 0 0 \+ 0 − 0 0 \+$/);
  await expect(digits.locator('[data-processor="0"]')).toHaveCount(2);

  await digits.locator('[data-processor="0"]').first().click();
  await explorer.idle();
  await expect(narration).toContainText('adds P to its sum');
  await expect(digits.locator('[data-processor="0"]').last()).toHaveAttribute(
    'data-progress',
    'done',
  );
  await expectAccessible(explorer.page);
});

test('the combining tree shows each part, in either basis', async ({ explorer }) => {
  const { stage } = explorer;
  await explorer.open(`${TOY}&k=9&panel=combining&cycle=0`);
  const sum = stage.getByRole('button', { name: /Sum of parts 0, 1/ });
  await expect(sum).toHaveAccessibleName(/waiting/);
  await sum.click();
  await explorer.idle();
  await expect(explorer.narration).toContainText('Processor 1 hands y of its point to processor 0');
  await expect(stage.locator('[data-progress=done]', { hasText: /x [0-9a-f]{3}/ })).toHaveCount(2);

  await explorer.press('End');
  const [, x] = /x ([0-9a-f]{3})/.exec((await sum.textContent())!)!;
  await expect(explorer.result).toContainText(x);
  await explorer.click('Normal basis');
  await expect(sum).not.toContainText(`x ${x}`);
  await expectAccessible(explorer.page);
});

test('a generic curve refuses a cyclic split, and declares a window’s precomputation', async ({
  explorer,
  page,
}) => {
  await explorer.open('fap?curve=toy5&digit=2&multipliers=4&stages=3&processors=3&split=window');
  await explorer.expectCorrect();
  await expect(page.getByText(/needs a fixed base point/)).toBeVisible();
  await explorer.set('Split', 'cyclic');
  await expect(explorer.alert).toContainText('A cyclic split needs a Koblitz curve');
});
