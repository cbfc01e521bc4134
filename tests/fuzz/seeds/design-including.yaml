designs: [ships.yaml, {name: "007", hull: small, weapons: lance}]
components: [{id: sure, params: {hit_pct: 80}}]
