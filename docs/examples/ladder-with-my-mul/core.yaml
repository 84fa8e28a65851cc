name: Ladder with my multiplier
extends: ladder
multiplier: ../my-mul
