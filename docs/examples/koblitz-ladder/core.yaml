name: Ladder for Koblitz curves
extends: ladder
sources: [ladder.ucode]
curve: K-163
parameters: { segments: 4, stages: 1 }
