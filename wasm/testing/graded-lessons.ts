/** Graded lessons for the tests of the commands and of the page. */

const fence = (label: string, text: string) => `\`\`\`${label}\n${text}\n\`\`\`\n`;

export const QUIZ = `---
title: Quiz
summary: A product, a key and an inverse.
graded: true
---

## Product

${fence('explorer', 'core: ffcp\nset: { curve: toy11, segments: 3, op: mul, a: random, b: random }')}
${fence(
  'question',
  `ask: What is the product of {{a as hex}} and {{b as hex}}?
answer: '{{result as hex}}'  # SECRET comment
why: SECRET explanation
points: 2`,
)}
## Choice

${fence('question', 'ask: Which gate adds?\noptions: [AND, XOR]\nanswer: 2\nwhy: SECRET reason')}
## Divide

${fence(
  'explorer',
  `core: ffcp
set: { curve: toy11, segments: 3, op: mul, a: random, b: 0 }
inputs: [b]
others:
  SECRETrun: { core: ladder, curve: toy11, op: inv, a: same }
claims: [SECRETrun.result != 0]`,
)}
${fence(
  'task',
  `goal: Divide 1 by {{a}}.
require:
  The product is 1: result == 1
points: 3
solution: { b: '{{SECRETrun.result}}' }
why: SECRET method`,
)}
## Key

${fence('explorer', 'core: ladder\nset: { curve: toy11, k: random(9) }\nview: power')}
${fence('question', "ask: What is the key?\nanswer: '{{k as bin}}'")}`;

export const adder = (body: string) => `module adder (
  input logic clk, rst_n, start, input logic [10:0] a, b, output logic [10:0] result, output logic done
);
  ${body}
endmodule`;

export const ADDERS = {
  wrong: adder('always_ff @(posedge clk) {done, result} <= {rst_n && start, a | b};'),
  right: adder('always_ff @(posedge clk) {done, result} <= {rst_n && start, a ^ b}; // SECRET'),
  slow: adder(`logic [2:0] wait_q;
  always_ff @(posedge clk) {done, wait_q, result} <= {rst_n ? {wait_q, start} : 4'b0, a ^ b};`),
};

export const ADDER_LAB = `---
title: Adder
summary: Write one.
graded: true
---

## Add

${fence('explorer', 'core: ffcp\nset: { curve: toy11, segments: 3, op: add, a: random, b: random }')}
${fence('task', 'goal: Add.\nrequire:\n  Quickly: cycles <= 2\npoints: 4')}
${fence(
  'given core.yaml',
  `name: Adder
sources: [adder.sv]
does: add
curve: toy11
ports: { clock: clk, reset: '!rst_n', start: start, done: done, a: a, b: b, result: result }`,
)}
${fence('start adder.sv', ADDERS.wrong)}
${fence('solution adder.sv', ADDERS.right)}`;
