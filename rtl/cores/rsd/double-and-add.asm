; Left-to-right double-and-add.
; JMP jumps if the last CMP found a difference.

        INI           ; Q = infinity, start at the top bit
loop:   WPD           ; Q = 2Q
        CMP bit, 1    ; Is the key bit 1?
        JMP next      ; If not, skip the addition
        WPA           ; Q = Q + P
next:   CMP last, 1   ; Was that the last bit? Move on
        JMP loop      ; If not, go round again
        FIN
