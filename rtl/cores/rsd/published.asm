; The eight words of Table IV of Marzouqi et al.
; Bits that the decoder ignores are as printed.

0100    ; INI
050F    ; WPD
0290    ; CMP 0, 1
0365    ; JMP 5
0402    ; WPA
0291    ; CMP 1, 1
0351    ; JMP 1
060F    ; FIN
