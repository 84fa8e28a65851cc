name: Digit-serial multiplier
sources: [../gf_mul.v]
top: gf_mul
does: mul
curve: B-163
parameters:
  DIGIT: [8, 1, 2, 4, 16, 32]
ports: { clock: clk, reset: '!rst_n', start: start, done: done, a: a, b: b, result: c }
