// Shows the sweeps that the reference worked out. No value is computed here.
const element = (id) => document.getElementById(id);
const { frames, labels, equations } = JSON.parse(element("data").textContent);
const buttons = [...document.querySelectorAll(".grid button")];
const columns = Math.sqrt(buttons.length);
const slider = element("sweep");
let chosen = Math.floor(buttons.length / 2);

function equationLine([remark, formula]) {
  const [line, code, note] = ["div", "code", "span"].map((tag) => document.createElement(tag));
  code.textContent = formula;
  note.textContent = remark;
  note.className = "soft small";
  line.append(code, note);
  return line;
}

function equation(frame) {
  const value = frame.values[chosen];
  if (frame.sweep === 0) return [["the starting value", `= ${value}`]];
  const filledIn = equations[chosen].map(([remark, formula]) => [
    remark,
    formula.replace(/\{(\d+)\}/g, (_, cell) => frame.before[cell]),
  ]);
  return [...filledIn, [`was ${frame.before[chosen]}`, `= ${value}`]];
}

function draw() {
  const frame = frames[slider.value];
  buttons.forEach((button, cell) => {
    button.querySelector("span").textContent = frame.values[cell];
    button.parentElement.style.setProperty("--heat", frame.heat[cell]);
    button.ariaLabel = `${labels[cell]}: ${frame.values[cell]}`;
    button.ariaPressed = cell === chosen;
    button.tabIndex = cell === chosen ? 0 : -1;
  });
  slider.ariaValueText = `sweep ${frame.sweep}`;
  element("number").value = frame.sweep;
  element("change").value = frame.change ?? "none yet";
  element("marker").setAttribute("cx", frame.x);
  element("marker").setAttribute("cy", frame.y);
  element("marker").style.visibility = frame.sweep ? "visible" : "hidden";
  element("chosen").textContent = labels[chosen];
  element("equation").replaceChildren(...equation(frame).map(equationLine));
}

function choose(cell) {
  chosen = cell;
  draw();
  buttons[cell].focus();
}

const steps = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const onGrid = (index) => Math.min(columns - 1, Math.max(0, index));
buttons.forEach((button, cell) => {
  button.addEventListener("click", () => choose(cell));
  button.addEventListener("keydown", (event) => {
    if (!(event.key in steps)) return;
    event.preventDefault();
    const [down, across] = steps[event.key];
    choose(onGrid(Math.floor(cell / columns) + down) * columns + onGrid((cell % columns) + across));
  });
});
slider.addEventListener("input", draw);
draw();
