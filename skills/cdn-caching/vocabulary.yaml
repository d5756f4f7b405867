promptSignals:
  phrases: [cdn cache, cdn caching, edge cache, edge caching, s-maxage, cdn-cache-control, cache-control header,
    cached at the cdn, cache at the cdn, cache at the edge, cdn cached, vercel-cache-tag]
  allOf: [[cache, cdn], [cdn, stale], [cdn, miss]]
  anyOf: [response, header, endpoint, browser, hit, route, page]
  noneOf: [turborepo, service worker, workbox, cloudflare, cloudfront, fastly, akamai, varnish, nginx]
excerpts:
  - topic: headers-and-purging
    heading: Why a response is a MISS
    phrases: [cache miss, always a miss, always miss]
    allOf: [[x-vercel-cache, miss]]
retrieval:
  relatedSkills: [runtime-cache, next-cache-components, routing-middleware]
