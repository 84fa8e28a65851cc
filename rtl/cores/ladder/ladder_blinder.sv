// blinded = k + r * N over the integers, where N is the number of points on the curve. N * P is the
// point at infinity for every P, so the product is still k * P, but each r gives other key bits.
//
// ready_o is high in cycle c + KeyBits + 1 for a start_i in cycle c, whatever the operands are.
//
// r * N comes out of a serial-parallel multiplier, a bit a cycle and the lowest first, and is shifted
// in from the top. k is added a word at a time: every carry that is stored tells something of k.
module ladder_blinder #(
  parameter int M          = 5,
  parameter int FactorBits = 5,  // of r; at most M
  parameter int Word       = 4,  // a power of two
  parameter int KeyBits    = 12  // whole words, and more than M + FactorBits
) (
  input  logic               clk_i,
  input  logic               rst_ni,
  input  logic [M-1:0]       data_i,
  input  logic               load_k_i,
  input  logic               load_half_order_i,  // N is even, and may have M + 1 bits
  input  logic               load_factor_i,      // r, from the lowest bits of data_i
  input  logic               start_i,
  output logic               ready_o,
  output logic [KeyBits-1:0] blinded_o
);

  localparam int CountBits = $clog2(KeyBits);
  localparam int WordBits  = $clog2(Word);

  if (FactorBits > M || KeyBits <= M + FactorBits || KeyBits % Word != 0) begin : gen_bad_width
    $error("ladder_blinder: the widths do not fit each other");
  end

  logic [CountBits-1:0] count_q;  // the bit that is being made
  logic running_q, feeding_q, ready_q, is_last;

  assign is_last = count_q == CountBits'(KeyBits - 1);

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {count_q, running_q, feeding_q, ready_q} <= '0;
    end else begin
      count_q   <= running_q ? count_q + 1'b1 : '0;
      running_q <= start_i || (running_q && !is_last);
      // Bit 0 of N is zero, and its bits 1 to M are those of the half.
      feeding_q <= running_q && count_q < CountBits'(M);
      ready_q   <= running_q && is_last;
    end
  end

  logic [M-1:0] k_q, half_order_q;
  logic [FactorBits-1:0] factor_q;

  always_ff @(posedge clk_i) begin
    if (load_k_i) k_q <= data_i;
    if (load_factor_i) factor_q <= data_i[FactorBits-1:0];
    // After a full turn it is ready for the next run.
    if (load_half_order_i) half_order_q <= data_i;
    else if (feeding_q) half_order_q <= {half_order_q[0], half_order_q[M-1:1]};
  end

  // The part of the product that has not yet left is sum_q + carries_q, so no carry has to ripple.
  logic [FactorBits-1:0] row, sum, carries, sum_q, carries_q;
  assign row     = feeding_q && half_order_q[0] ? factor_q : '0;
  assign sum     = sum_q ^ carries_q ^ row;
  assign carries = sum_q & carries_q | (sum_q ^ carries_q) & row;

  logic [KeyBits-1:0] k, shifted, blinded_q;
  logic [Word-1:0] addend;
  logic [Word:0] top;
  logic ends_word, carry_q;

  assign k         = KeyBits'(k_q);
  assign shifted   = {sum[0], blinded_q[KeyBits-1:1]};
  assign ends_word = count_q[WordBits-1:0] == '1;
  assign addend    = ends_word ? k[{count_q[CountBits-1:WordBits], WordBits'(0)}+:Word] : '0;
  assign top       = shifted[KeyBits-1-:Word] + addend + (Word + 1)'(ends_word && carry_q);

  always_ff @(posedge clk_i) begin
    if (start_i) begin
      {sum_q, carries_q, carry_q} <= '0;
    end else if (running_q) begin
      sum_q     <= sum >> 1;
      carries_q <= carries;
      blinded_q <= {top[Word-1:0], shifted[KeyBits-Word-1:0]};
      if (ends_word) carry_q <= top[Word];
    end
  end

  assign ready_o   = ready_q;
  assign blinded_o = blinded_q;

endmodule
