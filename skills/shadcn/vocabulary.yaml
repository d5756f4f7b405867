promptSignals:
  phrases: [components.json, aschild, nativebutton, radix to base ui, base ui or radix, radix or base ui, component registry, registry.json, registry item, registrydependencies, buttonvariants, cva variant, sidebarprovider, chartconfig, primary-foreground, new york style, base-nova, tw-animate-css, sonner, dialogtrigger, dropdownmenutrigger]
  allOf: [[radix, component], [base ui, component], [theme, css variables], [theme, oklch], [registry, component]]
  anyOf: [variant, dialog, tailwind, dark mode, preset, install, token]
  noneOf: [material ui, mui, chakra, mantine, ant design, daisyui, shadcn-vue, shadcn-svelte, docker registry]
excerpts:
  - topic: registries
    heading: Publishing
    phrases: [registry.json]
    allOf: [[publish, registry]]
retrieval:
  aliases: [shadcn ui, ui primitives]
  entities: [components.json, asChild, nativeButton, buttonVariants, data-slot, registryDependencies, FieldError, cssVariables, iconLibrary, base-nova]
  intents:
    - initialise a component library
    - install a ui primitive
    - update components without losing edits
    - change the theme tokens
    - add a component variant
    - choose between base ui and radix
    - publish a component registry
    - share ui components in a monorepo
    - move components to tailwind 4
  examples:
    - set up a component library we can copy in and own
    - install the dialog and dropdown primitives
    - pull in the prebuilt sidebar block
    - add the combobox component from the registry
    - install a date picker with the cli
    - update our ui primitives without losing my edits
    - see what changed in the registry's button
    - the cli overwrote my customised card
    - components get installed in the wrong folder
    - run the ui init without prompts
    - change the primary theme token to our brand colour
    - add a warning colour token that works in dark mode
    - make the radius smaller across all the primitives
    - apply this theme preset code
    - switch the base colour from neutral to zinc
    - the primitives have no styles after moving to tailwind 4
    - colours broke after pasting an oklch theme
    - the font turned serif after ui init
    - dark class is set but the theme variables do not switch
    - unknown utility class border-border
    - add a success variant to the button primitive
    - the trigger renders a button inside a button
    - make a link look like the button primitive
    - the select primitive shows the value rather than its label
    - accordion type single is a type error now
    - move our primitives off radix
    - replace all the radix packages with the single one
    - swap the icon library in all the ui primitives
    - make the primitives work right to left
    - use react aria under our components
    - publish our components so other teams can install them with the cli
    - add a private registry with an auth header
    - install a block from a github repo
    - share the ui primitives between two apps in the monorepo
    - search the registries for a login block
    - build the form with the field primitives
    - which toast component should we install
    - set up shadcn in this project
    - add the shadcn data table
    - shadcn popover is hidden behind the dialog
    - No Tailwind CSS configuration found
    - Could not find valid path aliases or package imports for init
    - Component not found in the shadcn registry
    - Could not find a valid ui path in your components.json
    - Could not resolve the Tailwind CSS file from components.json
  counterExamples:
    - add a button to the settings page
    - put the stats in a card
    - open a dialog when the row is clicked
    - make the header sticky
    - change the padding on the hero
    - split this component in two
    - add a column to the table
    - show a toast after saving
    - make this text grey
    - add a shadow to the card
    - push the image to the registry
    - add an option to the dropdown
    - make the sidebar narrower
  relatedSkills: [geist, ai-elements, react-best-practices]
