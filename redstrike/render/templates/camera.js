// Pan and zoom, by changing an SVG's viewBox. `onTap` gets a click that was no drag.
// It opens on `home`, and goes back to the reader's own framing after a step that needed more.
function makeCamera(svg, home, onTap) {
  const box = svg.viewBox.baseVal;
  const whole = [box.x, box.y, box.width, box.height];
  let resting;
  const look = (values) => svg.setAttribute("viewBox", values.join(" "));
  const set = (...values) => look((resting = values));
  set(...home);
  const locate = (event) =>
    new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM().inverse());

  function zoom(factor, about = { x: box.x + box.width / 2, y: box.y + box.height / 2 }) {
    const scale = Math.min(Math.max(box.width / factor, 200), whole[2] * 1.5) / box.width;
    const [x, y] = [about.x - (about.x - box.x) * scale, about.y - (about.y - box.y) * scale];
    set(x, y, box.width * scale, box.height * scale);
  }

  let grip = null;
  svg.addEventListener("pointerdown", (event) => {
    grip = { at: locate(event), x: event.clientX, y: event.clientY };
    svg.setPointerCapture(event.pointerId);
  });
  svg.addEventListener("pointermove", (event) => {
    if (!grip) return;
    const now = locate(event);
    set(box.x + grip.at.x - now.x, box.y + grip.at.y - now.y, box.width, box.height);
  });
  svg.addEventListener("pointerup", (event) => {
    if (grip && Math.hypot(event.clientX - grip.x, event.clientY - grip.y) < 4) onTap(grip.at);
    grip = null;
  });
  svg.addEventListener("pointercancel", () => (grip = null));
  svg.addEventListener("wheel", (event) => {
    event.preventDefault();
    zoom(event.deltaY < 0 ? 1.2 : 1 / 1.2, locate(event));
  }, { passive: false });

  // The window is seldom the shape of the viewBox, and shows more than it one way.
  function shows([x, y, width, height]) {
    const scale = Math.max(box.width / svg.clientWidth, box.height / svg.clientHeight);
    const spare = [svg.clientWidth * scale - box.width, svg.clientHeight * scale - box.height];
    const [west, north] = [box.x - spare[0] / 2, box.y - spare[1] / 2];
    return x >= west && x + width <= west + box.width + spare[0]
      && y >= north && y + height <= north + box.height + spare[1];
  }

  // Pan no farther than it takes to hold the frame, and zoom out only if that is not enough.
  function hold(frame) {
    const spans = [0, 1].map((axis) => {
      const size = Math.max(resting[axis + 2], frame[axis + 2]);
      return [Math.min(Math.max(resting[axis], frame[axis] + frame[axis + 2] - size), frame[axis]), size];
    });
    look([spans[0][0], spans[1][0], spans[0][1], spans[1][1]]);
  }

  return {
    zoom,
    fit: () => set(...home),
    frame: (values) => set(...values),
    reveal(point, frame) {
      look(resting);
      if (point && !shows([...point, 0, 0]))
        set(point[0] - box.width / 2, point[1] - box.height / 2, box.width, box.height);
      if (frame && !shows(frame)) hold(frame);
    },
  };
}
