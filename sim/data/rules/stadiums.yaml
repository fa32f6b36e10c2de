format: 1
rules:
  - id: stadium/domed
    name: Domed Stadium
    kind: stadium
    price: 80k
    rating: 5
    effects:
      - fix-weather: weather/nice
    rulings:
      - Changing Weather at the kick-off still brings nice weather's gust.

  - id: stadium/climate-hot
    name: Hot Climate
    kind: stadium
    price: 50k
    rating: 3
    effects:
      - remap: weather
        results: {11: 3, 12: 2}
    rulings:
      - On the weather table, 11 and 12 count as 3 and 2.

  - id: stadium/climate-cold
    name: Cold Climate
    kind: stadium
    price: 50k
    rating: 3
    effects:
      - remap: weather
        results: {3: 11, 2: 12}
    rulings:
      - On the weather table, 3 and 2 count as 11 and 12.
