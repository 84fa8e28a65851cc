// Between the host's whole numbers and the RAM's words: a register that shifts a word a cycle.
// A write takes Segments cycles and leaves it empty. A read takes two more, and reaches only the
// two registers of the result.
module prime_bus #(
  parameter int M        = 256,
  parameter int Width    = 64,
  parameter int Segments = 4
) (
  input  logic             clk_i,
  input  logic             rst_ni,
  input  logic             write_i,  // these two only while busy_o is low
  input  logic             read_i,
  input  logic [2:0]       address_i,
  input  logic [M-1:0]     data_i,
  output logic [M-1:0]     data_o,
  output logic             busy_o,

  output logic             store_o,
  output logic             fetch_o,
  output logic [2:0]       register_o,
  output logic [2:0]       word_o,
  output logic [Width-1:0] stored_o,
  input  logic [Width-1:0] fetched_i  // two cycles after fetch_o
);

  localparam int Bits = Segments * Width;

  logic [Bits-1:0] buffer_q;
  logic [2:0] register_q, word_q;
  logic [1:0] fetched_q;
  logic storing_q, fetching_q, is_last;

  assign is_last = 32'(word_q) == Segments - 1;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {register_q, word_q, fetched_q, storing_q, fetching_q} <= '0;
    end else begin
      fetched_q <= {fetched_q[0], fetching_q};
      if (write_i) begin
        register_q <= address_i;
        storing_q  <= 1'b1;
      end else if (read_i) begin
        register_q <= prime_pkg::AddressResultX | 3'(address_i[0]);
        fetching_q <= 1'b1;
      end else if (is_last) begin
        {word_q, storing_q, fetching_q} <= '0;
      end else if (storing_q || fetching_q) begin
        word_q <= word_q + 1'b1;
      end
    end
  end

  always_ff @(posedge clk_i) begin
    if (write_i) buffer_q <= Bits'(data_i);
    else if (storing_q || fetched_q[1])
      buffer_q <= {storing_q ? Width'(0) : fetched_i, buffer_q[Bits-1:Width]};
  end

  assign data_o     = buffer_q[M-1:0];
  assign busy_o     = storing_q || fetching_q || fetched_q != '0;
  assign store_o    = storing_q;
  assign fetch_o    = fetching_q;
  assign register_o = register_q;
  assign word_o     = word_q;
  assign stored_o   = buffer_q[Width-1:0];

endmodule
