import { type Position, samePosition } from "@oxbow/engine";
import { contextOf, onFontsLoaded } from "../ui/art/draw.ts";
import type { Point } from "../ui/art/geometry.ts";
import { type Bounds, type Camera, centreOf, squareUnder, toMap, type Viewport } from "./camera.ts";
import { CameraController } from "./camera-controller.ts";
import { watchGestures } from "./gestures.ts";
import type { GameMap, Painter, Scene } from "./types.ts";

export interface Listeners {
  onPick?(at: Position): void;
  onHover?(at: Position | null): void;
}

type Props<View> = Scene<View> & Listeners;

/** How long after the last change of size the map is repainted sharp. */
const SETTLE_MS = 120;

/** Keeps a canvas's size, camera and painter in step, and draws frames only while something moves. */
export class Renderer<View> {
  readonly #canvas: HTMLCanvasElement;
  readonly #map: GameMap<View>;
  readonly #closing = new AbortController();
  readonly #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  #painter: Painter<View>;
  #scene: Props<View>;
  #controller: CameraController | undefined;
  #camera: Camera | undefined;
  #bounds: Bounds;
  /** The size that the canvas takes when it is next drawn. */
  #newSize: Viewport | undefined;
  #hover: Position | null = null;
  #zoomedAt = Number.NEGATIVE_INFINITY;
  #request = 0;

  constructor(
    canvas: HTMLCanvasElement,
    map: GameMap<View>,
    scene: Props<View>,
    interactive: boolean,
  ) {
    this.#canvas = canvas;
    this.#scene = scene;
    this.#map = map;
    this.#bounds = { ...map.gridOf(scene.view), width: 0, height: 0 };
    this.#painter = this.#map.createPainter(this.#scene, () => this.#redraw());
    this.#watchSize();
    if (interactive) this.#watchPointers();
    // Text that was cached before the font loaded is in the fallback font.
    onFontsLoaded(() => this.#repaint());
    // When the graphics process restarts, every canvas is wiped, the painter's caches too.
    const { signal } = this.#closing;
    canvas.addEventListener("contextrestored", () => this.#repaint(), { signal });
  }

  show(scene: Props<View>): void {
    const before = this.#scene;
    this.#scene = scene;
    if (isSameScene(before, scene)) return;
    this.#painter.show(scene, !this.#reducedMotion.matches);
    this.#controller?.track(this.#followed());
    if (scene.followId !== before.followId) this.#controller?.follow(false);
    if (scene.cursor && !isSameSquare(scene.cursor, before.cursor)) {
      this.#controller?.reveal(centreOf(scene.cursor));
    }
    this.#redrawAfterPage();
  }

  moveCamera(move: (controller: CameraController) => void): void {
    if (this.#controller) move(this.#controller);
    this.#redraw();
  }

  close(): void {
    this.#closing.abort();
    cancelAnimationFrame(this.#request);
  }

  #repaint(): void {
    this.#painter = this.#map.createPainter(this.#scene, () => this.#redraw());
    this.#redraw();
  }

  #followed(): Point | undefined {
    const { view, followId } = this.#scene;
    return followId ? this.#map.locate(view, followId) : undefined;
  }

  #watchSize(): void {
    const { signal } = this.#closing;
    const observer = new ResizeObserver(([entry]) => entry && this.#resize(entry.contentRect));
    observer.observe(this.#canvas.parentElement ?? this.#canvas);
    signal.addEventListener("abort", () => observer.disconnect());
    // Moving to another screen changes the pixel ratio and nothing else.
    const watchRatio = (): void => {
      const onChange = (): void => {
        this.#resize(this.#newSize ?? this.#bounds);
        watchRatio();
      };
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener("change", onChange, { signal, once: true });
    };
    watchRatio();
  }

  #resize(size: Viewport): void {
    if (size.width < 1 || size.height < 1) return;
    this.#newSize = size;
    if (this.#controller) this.#redrawAfterPage();
    else this.#draw();
  }

  #takeSize({ width, height }: Viewport): void {
    this.#newSize = undefined;
    Object.assign(this.#canvas.style, { width: `${width}px`, height: `${height}px` });
    this.#canvas.width = Math.round(width * devicePixelRatio);
    this.#canvas.height = Math.round(height * devicePixelRatio);
    this.#bounds = { ...this.#map.gridOf(this.#scene.view), width, height };
    const { view, followId } = this.#scene;
    const goal = followId ? this.#map.firstGoal?.(view, followId) : undefined;
    this.#controller ??= new CameraController(
      this.#bounds,
      this.#followed(),
      () => !this.#reducedMotion.matches,
      goal,
    );
    this.#controller.resize(this.#bounds);
  }

  #watchPointers(): void {
    const squareAt = (point: Point | null): Position | null => {
      if (!point || !this.#camera) return null;
      const snapped = this.#map.snap?.(this.#scene.view, toMap(this.#camera, point));
      return snapped ?? squareUnder(this.#camera, this.#bounds, point);
    };
    const tap = (point: Point): void => {
      const at = squareAt(point);
      if (!at) return;
      this.#redraw();
      this.#scene.onPick?.(at);
    };
    const hover = (point: Point | null): void => {
      const at = squareAt(point);
      if (isSameSquare(at, this.#hover)) return;
      this.#hover = at;
      this.#scene.onHover?.(at);
      this.#redraw();
    };
    const pan = (by: Point): void => this.moveCamera((controller) => controller.pan(by));
    const zoom = (pivot: Point, factor: number): void =>
      this.moveCamera((controller) => controller.zoom(pivot, factor));
    watchGestures(this.#canvas, { tap, hover, pan, zoom }, this.#closing.signal);
  }

  #redraw(): void {
    if (!this.#closing.signal.aborted) this.#request ||= requestAnimationFrame(() => this.#draw());
  }

  /** The map is the dearest part of a frame, so a control that changes it is painted first. */
  #redrawAfterPage(): void {
    this.#canvas.dataset.moving = "true";
    if (!this.#request) requestAnimationFrame(() => setTimeout(() => this.#redraw()));
  }

  #draw(): void {
    this.#request = 0;
    if (this.#newSize) this.#takeSize(this.#newSize);
    if (!this.#controller) return;
    const now = performance.now();
    const ratio = devicePixelRatio;
    const { x, y, size } = this.#controller.cameraAt(now);
    // On whole pixels, cached pictures are copied and never blurred.
    const camera = { x: Math.round(x * ratio) / ratio, y: Math.round(y * ratio) / ratio, size };
    if (this.#camera && size !== this.#camera.size) this.#zoomedAt = now;
    this.#camera = camera;
    const zooming = now - this.#zoomedAt < SETTLE_MS;

    const ctx = contextOf(this.#canvas, true);
    ctx.setTransform(ratio, 0, 0, ratio, 0, 0);
    // At a ratio of 3, positions are never exact, and smoothing would resample every copy.
    ctx.imageSmoothingEnabled = false;
    const { width, height } = this.#bounds;
    const frame = { ctx, width, height, ratio, camera, now, zooming, hover: this.#hover };
    const moving = this.#painter.draw(frame) || zooming || this.#controller.isGliding(now);
    const data = { originX: camera.x, originY: camera.y, squareSize: size, moving };
    Object.assign(this.#canvas.dataset, data);
    if (moving) this.#redraw();
  }
}

function isSameSquare(a?: Position | null, b?: Position | null): boolean {
  return a && b ? samePosition(a, b) : !a && !b;
}

/** A parent's render, as for a ticking clock, may rebuild equal props. They need no frame. */
function isSameScene<View>(a: Scene<View>, b: Scene<View>): boolean {
  const rest = (scene: Scene<View>): string => JSON.stringify({ ...scene, view: null, t: null });
  return a.view === b.view && rest(a) === rest(b);
}
