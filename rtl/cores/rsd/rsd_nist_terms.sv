// The terms of the NIST reduction, extended to the extra digit of a signed-digit product.
//
// The product is cut into 32-digit words a[0], a[1] ... and its top digit e. Modulo p it equals its
// own low half T plus or minus the terms below, each of which is only wiring. Combinational.
module rsd_nist_terms #(
  parameter int Bits = 256
) (
  input  logic [4*Bits+1:0] product_i,
  input  logic [3:0]        index_i,
  output logic [2*Bits-1:0] low_half_o,
  output logic [2*Bits-1:0] term_o,
  output logic              subtract_o,
  output logic              last_o
);

  localparam int Added = Bits == 256 ? 6 : Bits == 224 ? 3 : 4;
  localparam int Subtracted = Bits == 256 ? 5 : Bits == 224 ? 2 : 0;
  localparam int Digits = 2 * Bits + 1;
  localparam logic [31:0] O = '0;

  assign subtract_o = index_i >= 4'(Added);
  assign last_o     = index_i == 4'(Added + Subtracted - 1);

  // The minus bits (side 0) and the plus bits (side 1) are wired alike. A negated word takes its
  // bits from the other side.
  for (genvar side = 0; side < 2; side++) begin : gen_side
    wire [31:0] a[Bits/16];
    logic [31:0] e;
    logic [Bits-1:0] term;

    for (genvar word = 0; word < Bits / 16; word++) begin : gen_word
      assign a[word] = product_i[side*Digits+32*word+:32];
    end
    assign e = 32'(product_i[side*Digits+2*Bits]);
    assign low_half_o[side*Bits+:Bits] = product_i[side*Digits+:Bits];
    assign term_o[side*Bits+:Bits] = term;

    if (Bits == 192) begin : gen_p192
      always_comb begin
        unique case (index_i)
          4'd0:    term = {O,     O,     a[7],  a[6],   a[7],  a[6] };  // + S1
          4'd1:    term = {a[9],  a[8],  a[9],  a[8],   O,     O    };  // + S2
          4'd2:    term = {a[11], a[10], a[11], a[10],  a[11], a[10]};  // + S3
          default: term = {O,     e,     O,     e << 1, O,     e    };  // + S4
        endcase
      end
    end else if (Bits == 224) begin : gen_p224
      logic [31:0] neg_e;
      assign neg_e = 32'(product_i[(1-side)*Digits+2*Bits]);
      always_comb begin
        unique case (index_i)
          4'd0:    term = {a[10], a[9],  a[8],  a[7],       O,     O,     O    };  // + S1
          4'd1:    term = {O,     a[13], a[12], a[11],      O,     O,     O    };  // + S2
          4'd2:    term = {e,     O,     O,     neg_e << 1, O,     O,     e    };  // + S3
          4'd3:    term = {a[13], a[12], a[11], a[10],      a[9],  a[8],  a[7] };  // - D1
          default: term = {O,     O,     O,     O,          a[13], a[12], a[11]};  // - D2
        endcase
      end
    end else begin : gen_p256
      logic [31:0] neg_e;
      assign neg_e = 32'(product_i[(1-side)*Digits+2*Bits]);
      always_comb begin
        unique case (index_i)
          4'd0,  // + 2 S1, + 2 S2, + S3, + S4
          4'd1:    term = {a[15],  a[14],  a[13], a[12], a[11],      O,     O,     O    };
          4'd2,
          4'd3:    term = {e << 1, a[15],  a[14], a[13], a[12],      O,     O,     e    };
          4'd4:    term = {a[15],  a[14],  O,     O,     neg_e << 1, a[10], a[9],  a[8] };
          4'd5:    term = {a[8],   a[13],  a[15], a[14], a[13],      a[11], a[10], a[9] };
          // - D1 to - D5
          4'd6:    term = {a[10],  a[8],   O,     O,     e << 1,     a[13], a[12], a[11]};
          4'd7:    term = {a[11],  a[9],   O,     e,     a[15],      a[14], a[13], a[12]};
          4'd8:    term = {a[12],  e << 1, a[10], a[9],  a[8],       a[15], a[14], a[13]};
          4'd9:    term = {a[13],  O,      a[11], a[10], a[9],       e,     a[15], a[14]};
          default: term = {neg_e,  O,      O,     O,     O,          O,     O,     neg_e};
        endcase
      end
    end
  end

endmodule
