// Shows each example's own markup and script beside it, so that the two cannot drift apart.

const scriptUrl = new URL('../quoridor.js', location.href);
document.querySelector('#script-tag').textContent = `<script type="module" src="${scriptUrl}"></script>`;

for (const example of document.querySelectorAll('.example')) {
  const show = (text) => {
    const listing = document.createElement('pre');
    listing.textContent = text.trim();
    example.previousElementSibling.append(listing);
  };
  show([...example.children].map((element) => element.outerHTML).join('\n'));
  if (example.dataset.script) fetch(example.dataset.script).then(async (response) => show(await response.text()));
}
