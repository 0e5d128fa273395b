# A map for Operation Canuck. It is not the designer's: docs/canuck.md tells how to use your own.
provenance:
  kind: reconstructed
  method: >-
    The rules give six garrison areas with Alba among them, and six base areas with four in the
    corners. The other names, which are places around Alba, the layout and the borders are our choice.

areas:
  montaldo:   {kind: corner,   at: [1, 1], adjacent: [canale, bra]}
  canale:     {kind: garrison, at: [2, 1], adjacent: [neive, alba]}
  neive:      {kind: garrison, at: [3, 1], adjacent: [mango, alba, benevello]}
  mango:      {kind: corner,   at: [4, 1], adjacent: [canelli]}
  bra:        {kind: garrison, at: [1, 2], adjacent: [alba, novello]}
  alba:       {kind: garrison, at: [2, 2], adjacent: [benevello, dogliani]}
  benevello:  {kind: base,     at: [3, 2], adjacent: [canelli, bossolasco, castino]}
  canelli:    {kind: garrison, at: [4, 2], adjacent: [castino]}
  novello:    {kind: corner,   at: [1, 3], adjacent: [dogliani]}
  dogliani:   {kind: garrison, at: [2, 3], adjacent: [bossolasco]}
  bossolasco: {kind: base,     at: [3, 3], adjacent: [castino]}
  castino:    {kind: corner,   at: [4, 3]}
