; Double-and-add in which an addition is padded
; with dummy work until it looks like a doubling.
; The branch on the key bit is still there.

        INI           ; Q = infinity, start at the top bit
loop:   XPD           ; Q = 2Q
        CMP bit, 1    ; Is the key bit 1?
        JMP next      ; If not, skip the addition
        XPA           ; Q = Q + P, padded
next:   CMP last, 1   ; Was that the last bit? Move on
        JMP loop      ; If not, go round again
        FIN
