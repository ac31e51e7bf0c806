campaign:
  players:
    ana: {name: Ana}
    ben: {name: Ben}
    cal: {name: Cal}
    dee: {name: Dee}
