import { Container, Matrix, Mesh, type MeshGeometry, Rectangle, Sprite, Texture } from 'pixi.js';
import { type Ribbon, RUNG } from './ribbon';

/** In cells: neighbouring sprites overlap by this much, or hairlines would show between them. */
const OVERLAP = 0.05;

const matrix = new Matrix();

/** Stands in for a mesh, which Pixi's canvas renderer lacks: a slanted sprite between each two rungs. */
class RibbonSprites extends Container<Sprite> {
  constructor(
    private readonly geometry: MeshGeometry,
    private readonly picture: Texture,
  ) {
    super();
    this.onRender = () => this.lay();
  }

  override destroy(): void {
    for (const sprite of this.removeChildren()) sprite.destroy({ texture: true });
    super.destroy();
  }

  private lay(): void {
    const { positions, uvs } = this.geometry;
    const { frame } = this.picture;
    const dx = (from: number, to: number): number => positions[to] - positions[from];
    const dy = (from: number, to: number): number => positions[to + 1] - positions[from + 1];
    const distance = (from: number, to: number): number => Math.hypot(dx(from, to), dy(from, to));
    let count = 0;
    for (let left = 0; left + RUNG < positions.length; left += RUNG) {
      const [right, nextLeft, nextRight] = [left + 2, left + RUNG, left + RUNG + 2];
      const alongX = (dx(left, nextLeft) + dx(right, nextRight)) / 2;
      const alongY = (dy(left, nextLeft) + dy(right, nextRight)) / 2;
      const along = Math.hypot(alongX, alongY);
      if (along < 1e-4 || distance(left, right) === 0 || distance(nextLeft, nextRight) === 0) continue;
      // As long as its longer side, so that no wedge is left open on the outside of a bend.
      const length = Math.max(distance(left, nextLeft), distance(right, nextRight)) + OVERLAP;
      const [from, to] = [uvs[left + 1], uvs[nextLeft + 1]];
      const reach = (length / along) * (to < from ? -1 : 1);
      const sprite = this.children[count++] ?? this.addSlice();
      sprite.visible = true;
      sprite.texture.frame.y = frame.y + Math.min(from, to) * frame.height;
      sprite.texture.frame.height = Math.abs(to - from) * frame.height;
      sprite.texture.update();
      matrix.set(
        (dx(left, right) + dx(nextLeft, nextRight)) / 2,
        (dy(left, right) + dy(nextLeft, nextRight)) / 2,
        alongX * reach,
        alongY * reach,
        (positions[left] + positions[right] + positions[nextLeft] + positions[nextRight]) / 4,
        (positions[left + 1] + positions[right + 1] + positions[nextLeft + 1] + positions[nextRight + 1]) / 4,
      );
      sprite.setFromMatrix(matrix);
    }
    for (const spare of this.children.slice(count)) spare.visible = false;
  }

  /** One unit square, whichever rows of the picture it shows. */
  private addSlice(): Sprite {
    const { source, frame } = this.picture;
    const texture = new Texture({
      source,
      frame: frame.clone(),
      orig: new Rectangle(0, 0, 1, 1),
      dynamic: true,
    });
    return this.addChild(new Sprite({ texture, anchor: 0.5 }));
  }
}

/** Shows a picture on a ribbon. Several may share one, as a body and its shadow do. */
export function createRibbonMesh({ geometry }: Ribbon, texture: Texture, hasMeshes: boolean): Container {
  return hasMeshes ? new Mesh({ geometry, texture }) : new RibbonSprites(geometry, texture);
}
