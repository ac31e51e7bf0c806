Foreman: {points: 40, toughness: 1}
Blaster: {points: 30}
Digger: {points: 15}
