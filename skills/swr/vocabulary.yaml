promptSignals:
  phrases:
    - revalidateOnFocus
    - revalidateIfStale
    - revalidateOnMount
    - revalidateOnReconnect
    - refreshInterval
    - dedupingInterval
    - optimisticData
    - rollbackOnError
    - populateCache
    - fallbackData
    - isValidating
    - onErrorRetry
    - bound mutate
    - global mutate
    - revalidate on focus
    - refetch on focus
    - refetch on window focus
    - client-side data fetching
    - conditional fetching
    - dependent fetching
  allOf:
    - [mutate, key]
    - [refetch, tab]
    - [poll, seconds]
    - [optimistic, rollback]
    - [infinite scroll, fetch]
    - [dedupe, request]
    - [client, fetch, cache]
    - [revalidate, mutate]
    - [revalidate, pagination]
    - [revalidation, mutation]
  anyOf: [hook, fetcher, refetch, stale, revalidate, client, endpoint, cache]
  noneOf: [react query, tanstack, useQuery, apollo, rtk query, urql, trpc, workbox, s-maxage]
retrieval:
  aliases: [stale while revalidate hook, client data hooks]
  entities: [useSWR, mutate, preload, unload, keepPreviousData, isLoading, setSize, trigger, unstable_serialize, fallback]
  intents:
    - fetch and cache data in the browser
    - poll an endpoint
    - update the ui before the write finishes
    - refetch after a mutation
    - load more pages
    - skip a request until its input exists
    - seed the client cache from the server
    - control retries and focus refetching
    - clear cached data at sign-out
  examples:
    - poll the job status every two seconds until it is done
    - stop refetching whenever i switch back to the tab
    - three components request the same user, dedupe them
    - only fetch once the id is known
    - second request depends on the result of the first
    - make the like count update instantly and roll back on failure
    - the sidebar count stays stale after i add an item elsewhere
    - refetch every key that starts with /api/projects
    - add a load more button with cursor pagination
    - infinite scroll refetches the first page each time
    - results flash empty while typing a new search
    - keep showing the previous page while the next one loads
    - the hook never reports an error on a 500
    - do not retry on 404
    - back off retries when the api is down
    - the previous account's data shows after logging out
    - pass the auth token to the fetcher
    - use an array as the cache key
    - set one global fetcher for the app
    - hand server fetched data to the client hook as its initial value
    - fallback is ignored and it fetches again on mount
    - prefetch the detail data on hover
    - fetch this once and never revalidate
    - fire the post only when the button is clicked and track pending
    - write the response into the cache without refetching
    - tell first load apart from a background refresh
    - feed websocket messages into the data hook
    - reset the hook cache between tests
    - persist the client cache to local storage
    - requests loop endlessly because the key changes every render
    - replace useEffect and fetch with a caching hook
    - notifications badge should refresh by itself
    - refresh when the network comes back
    - type the data and error of the hook
    - optimistic row flickers back to the old value
    - mutate is not updating the paginated list
    - use suspense for the client fetch
    - pause polling while the window is hidden
    - changing the filter does not trigger a new request
    - live dashboard numbers without reloading
    - Fallback data is required when using Suspense in SSR
    - Can't trigger the mutation, missing key
    - Can't trigger the mutation, missing fetcher
    - The subscribe function must return a function to unsubscribe
    - swr does not contain a default export in a server component
  counterExamples:
    - git fetch and rebase
    - add a poll where users vote
    - do not mutate the input array
    - focus the input when the dialog opens
    - write a script to fetch the csv
    - scroll to the top on click
    - restyle the pagination buttons
    - add a graphql mutation to the schema
    - change the loading text
    - add a subscription tier to the pricing table
    - retry the flaky test
    - add a fallback avatar
  relatedSkills: [nextjs, react-best-practices]
