promptSignals:
  phrases:
    - satori
    - ImageResponse
    - og image
    - og card
    - og route
    - opengraph image
    - open graph image
    - twitter card image
    - social card
    - social image
    - social preview image
    - social share image
    - share card
    - link preview image
    - jsx to svg
    - jsx to png
    - html to svg
    - generateImageMetadata
    - 1200x630
    - unsupported opentype signature
    - explicit display flex
    - og api
    - dynamic og
    - og user image
    - og generation
    - og endpoint
  allOf:
    - [image, link, shared]
    - [image, generate, title]
    - [preview, image, social]
    - [png, jsx]
    - [thumbnail, link, preview]
    - [og, image]
  anyOf: [twitter, linkedin, slack, dynamic, font, post, card, unfurl]
  noneOf: [puppeteer, html2canvas, dall-e, midjourney]
retrieval:
  aliases: [og image generation, social cards, open graph cards]
  entities: [ImageResponse, opengraph-image, twitter-image, resvg, loadAdditionalAsset, graphemeImages, embedFont, onStyleError, woff2]
  intents:
    - generate a share image for each page
    - render jsx to png or svg
    - load a custom font into a generated image
    - fix unsupported css in a card
    - show emoji and other scripts
    - embed a logo or avatar
    - cache generated images
    - generate icons from code
  examples:
    - each blog post should get its own preview picture when shared
    - links pasted in slack should unfurl with the title on a branded card
    - generate a thumbnail with the author and headline for twitter
    - linkedin shows no picture for our product pages
    - endpoint that returns a png with text from the query string
    - shareable year in review card for each user
    - render a ticket with the attendee name as an image
    - make a certificate png from a template without a headless browser
    - turn this jsx into an svg string
    - dynamic stats badge for a github readme
    - generate the favicon from code
    - use our brand font in the generated card
    - bold text in the generated png looks regular
    - woff2 font crashes the image route
    - japanese characters are boxes in the share picture
    - emoji are missing from the rendered card
    - arabic text comes out in the wrong order on the card
    - css grid does not work in the image template
    - tailwind classes are ignored in the generated image
    - logo does not appear in the rendered preview
    - put the user's avatar on the share picture
    - clamp long titles to two lines on the card image
    - gradient background for the link preview
    - the image route returns an empty response
    - preview picture is stale after the title changed
    - cache the generated pngs
    - generating the card is slow because it fetches fonts each time
    - font file is not found once the image route is deployed
    - slug is undefined in the image file after upgrading
    - prerender share pictures at build time in astro
    - produce social previews in a node script
    - convert the svg output to png
    - keep text selectable instead of paths in the svg
    - draw bounding boxes to debug the card layout
    - several share pictures for one route
    - different picture for twitter and facebook
    - image function exceeds the bundle size limit
    - can i use hooks in the image template
    - stop strangers from putting any text on our card endpoint
    - what size should the link preview be
    - Expected <div> to have explicit display flex if it has more than one child node
    - No fonts are loaded. At least one font is required to calculate the layout
    - Image source must be an absolute URL
    - Image size cannot be determined. Please provide the width and height of the image
    - Unsupported OpenType signature wOF2
    - Invalid value for CSS property display. Received grid
  counterExamples:
    - add social icons to the footer
    - add a share button
    - restyle the product card
    - compress the png files
    - show an image preview before upload
    - replace the svg logo
    - build the docker image
    - add alt text to the images
    - open the graph in a modal
    - center the card with flexbox
    - link to our twitter profile
    - crop the avatar to a circle
  relatedSkills: [nextjs, geist]
