// <wordgrid-chart>: holds a chart's data, and fetches the painter when a page first has one.
// Until that arrives, or if it cannot, the element shows the words that it holds.
const PAINTER = document.currentScript.src.replace(/live\.js(?=[^/]*$)/, "charts.js");

let painter;
function loadPainter() {
  painter ??= new Promise((resolve) => {
    const script = Object.assign(document.createElement("script"), { src: PAINTER });
    script.onload = () => resolve(window.wordgridPaintChart);
    script.onerror = () => (painter = null);
    document.head.append(script);
  });
  return painter;
}

class ChartElement extends HTMLElement {
  async connectedCallback() {
    const paint = await loadPainter();
    this.stopPainting?.();
    if (this.isConnected) this.stopPainting = paint(this, JSON.parse(this.dataset.chart));
  }

  disconnectedCallback() {
    this.stopPainting?.();
  }
}

customElements.define("wordgrid-chart", ChartElement);
