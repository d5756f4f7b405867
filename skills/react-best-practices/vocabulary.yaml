promptSignals:
  phrases:
    - react best practices
    - react compiler
    - rules of hooks
    - exhaustive-deps
    - set-state-in-effect
    - dependency array
    - stale closure
    - unnecessary re-render
    - unnecessary rerender
    - too many re-renders
    - keeps re-rendering
    - re-renders on every
    - maximum update depth
    - invalid hook call
    - rendered more hooks
    - rendered fewer hooks
    - unique key prop
    - useEffectEvent
    - useMemo
    - useCallback
    - react.memo
    - forwardRef
    - prop drilling
    - derived state
    - review this component
    - review my component
    - react anti-pattern
    - order of hooks
    - useTransition
    - useDeferredValue
    - useLayoutEffect
    - useSyncExternalStore
  allOf:
    - [useEffect, loop]
    - [useEffect, twice]
    - [useEffect, cleanup]
    - [component, review]
    - [component, accessibility]
    - [component, re-render]
    - [react, performance]
    - [hook, refactor]
  anyOf: [react, hook, state, effect, render, props, infinite, slow, memoize]
  noneOf: [vue, svelte, angular, solidjs, git hook, pre-commit]
retrieval:
  aliases: [react review, hooks rules, component quality]
  entities: [useEffect, useState, useRef, useMemo, useCallback, useEffectEvent, useDeferredValue, useSyncExternalStore, Activity, StrictMode, memo]
  intents:
    - review components before merging
    - remove needless effects
    - stop wasted renders
    - fix hook dependencies
    - structure state
    - make controls accessible
    - adopt the compiler
    - replace older react idioms
  examples:
    - look over these components for anti-patterns
    - audit the hooks in this folder
    - is this idiomatic react
    - the effect runs forever and freezes the tab
    - my effect fires twice on mount
    - the interval always sees the first count
    - socket reconnects whenever the theme prop changes
    - get rid of the effects that just copy props into state
    - typing in the search box lags because the whole table renders again
    - input loses focus after each keystroke
    - rows keep the wrong state after i reorder the list
    - form keeps the previous user's values when i switch profiles
    - every consumer renders when one context value changes
    - should i memoize this callback
    - can we delete the manual memoization now
    - the compiler skips this component
    - lint says a dependency is missing but adding it loops
    - lots of new hooks lint errors after the upgrade
    - older search results overwrite newer ones
    - listeners leak after unmount
    - state does not update when i push to the array
    - this component has twelve useStates, simplify it
    - split this 600 line component sensibly
    - extract the logic into a custom hook
    - props are passed through five levels
    - make the dropdown usable by keyboard and screen reader
    - check these components for a11y problems
    - clickable divs everywhere, fix them properly
    - subscribe to a media query without tearing
    - keep a hidden tab's state without rendering it
    - pass a ref to my own input component
    - modernize these components for 19
    - convert the class component to hooks
    - can i call a hook after an early return
    - reading ref.current while rendering gets flagged
    - profile why the dashboard renders so often
    - keep the ui responsive while filtering a big list
    - where should this state live
    - value is one render behind
    - do a quality pass on the tsx i just wrote
    - Too many re-renders. React limits the number of renders to prevent an infinite loop
    - Rendered more hooks than during the previous render
    - Each child in a list should have a unique key prop
    - Calling setState synchronously within an effect can trigger cascading renders
    - Cannot access refs during render
  counterExamples:
    - add a button component
    - change the hover effect on the card
    - add a state field to the address form
    - render the price with two decimals
    - let users react with an emoji
    - add a pre-push hook
    - review the sql migration
    - pass the title as a prop
    - rename the component file
    - add a memo field to invoices
    - rotate the api key
    - update the dependencies
  relatedSkills: [nextjs, swr, shadcn]
