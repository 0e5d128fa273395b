# East German Air Force, mid-1989. See docs/order-of-battle.md.
redstrike: oob
format: 1
provenance: {kind: reconstructed, method: "The real units of mid-1989 and their peacetime bases, compiled by a model almost wholly from its own knowledge. They are not the publisher's counters."}

air_units:
  # 1st Air Defence Division
  EG-JG1: {name: 1st Fighter Wing, label: JG1, nation: GDR, side: wp, type: mig-21, garrison: Holzdorf}
  EG-JG3: {name: 3rd Fighter Wing, label: JG3, nation: GDR, side: wp, type: mig-29, garrison: Preschen}
  EG-JG7: {name: 7th Fighter Wing, label: JG7, nation: GDR, side: wp, type: mig-21, garrison: Drewitz}
  EG-JG8: {name: 8th Fighter Wing, label: JG8, nation: GDR, side: wp, type: mig-21, garrison: Marxwalde}

  # 3rd Air Defence Division
  EG-JG2: {name: 2nd Fighter Wing, label: JG2, nation: GDR, side: wp, type: mig-21, garrison: Neubrandenburg}
  EG-JG9: {name: 9th Fighter Wing, label: JG9, nation: GDR, side: wp, type: mig-23, garrison: Peenemünde}

  # Front aviation
  EG-JBG37: {name: 37th Fighter-Bomber Wing, label: JBG37, nation: GDR, side: wp, type: mig-23bn, garrison: Drewitz}
  EG-JBG77: {name: 77th Fighter-Bomber Wing, label: JBG77, nation: GDR, side: wp, type: su-17, garrison: Laage}
  EG-MFG28: {name: 28th Naval Air Wing, label: MFG28, nation: GDR, side: wp, type: su-17-naval, garrison: Laage}
