title: A generated campaign
disableKinds: [section, sitemap, rss]
taxonomies:
  player: players
  pilot: pilots
pagination:
  pagerSize: 50
  disableAliases: true
