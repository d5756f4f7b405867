promptSignals:
  phrases: [cache components, use cache remote, use cache private, partial prerendering, ppr, static shell,
    cached scope, unstable_cache to use cache, uncached data was accessed]
  allOf: [[use cache, cookie], [use cache, suspense], [use cache, key]]
  anyOf: [function, component, page, inside, directive]
  noneOf: [nuxt, sveltekit, angular, react native]
retrieval:
  relatedSkills: [nextjs, runtime-cache, cdn-caching]
