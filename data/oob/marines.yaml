# Both sides' marines, mid-1989. See docs/order-of-battle.md.
redstrike: oob
format: 1
provenance: {kind: reconstructed, method: "The real formations of mid-1989 and their peacetime bases, compiled by a model from its own knowledge. They are not the publisher's counters."}

units:
  # NATO
  US-4MEB: {name: 4th Marine Expeditionary Brigade, label: 4MEB, nation: USA, side: nato, type: us-marine-brigade, garrison: Little Creek}
  US-6MEB: {name: 6th Marine Expeditionary Brigade, label: 6MEB, nation: USA, side: nato, type: us-marine-brigade, garrison: Camp Lejeune}
  UK-3CDO: {name: 3 Commando Brigade, label: 3CDO, nation: GBR, side: nato, type: uk-commando-brigade, garrison: Plymouth}
  NL-1ACG: {name: 1st Amphibious Combat Group, label: 1ACG, nation: NLD, side: nato, type: nl-marine-group, garrison: Doorn, hex: 2210}

  # Warsaw Pact
  SU-336GNIB: {name: 336th Guards Naval Infantry Brigade, label: 336GNIB, nation: SUN, side: wp, type: su-naval-infantry-brigade, garrison: Baltiysk}
  SU-61NIB: {name: 61st Naval Infantry Brigade, label: 61NIB, nation: SUN, side: wp, type: su-naval-infantry-brigade, garrison: Pechenga}
  PL-7BOW: {name: 7th Coastal Defence Brigade, label: 7BOW, nation: POL, side: wp, type: pl-landing-brigade, garrison: Gdańsk}
  EG-28MSR: {name: 28th Motor Rifle Regiment, label: 28MSR, nation: GDR, side: wp, type: eg-landing-regiment, garrison: Rostock, hex: 3127}
